#!/bin/sh
# Usage: find-games.sh 'BUILT_IN_NAME...' FOLDER...
# Prints each folder's plain path, or fails and prints what is wrong with one. Run it from the top of the tree.
set -eu
export LC_ALL=C

taken=" $1 "
shift
found=

fail() {
  echo "$folder: $1"
  exit 1
}

for folder; do
  [ -d "$folder" ] || fail 'there is no such folder (if its path has a space, give a symbolic link to it)'
  path=$(realpath --no-symlinks --relative-base=. -- "$folder")
  name=$(basename -- "$path")
  case "$found " in *" $path "*) continue ;; esac

  echo "$name" | grep -Eqx '[a-z][a-z0-9_-]{0,23}' ||
    fail "\`$name\` cannot be a game's name, which is a lower-case letter and up to 23 more of a-z, 0-9, _ and -"
  case $path in
  *[!A-Za-z0-9_./+@~,-]*) fail "make cannot build in $path, whose path has a space or an unusual character: give a symbolic link to it" ;;
  esac
  odd=$(find -L "$path/server" "$path/client-web" "$path/protocol" -name '.*' -prune -o \
    -type f -path "*[[:space:]:;()&|<>\$\`\"']*" -print -quit 2>/dev/null) || true
  [ -z "$odd" ] || fail "make cannot build with \`$odd\`, whose name has a space or an unusual character"
  plain=$(echo "$name" | tr - _)
  case $taken in *" $plain "*) fail "there is another game with the name \`$name\`" ;; esac
  if grep -rqsE "^ *'$name\.[a-z_.]+':" client-web; then
    fail "the name \`$name\` is taken: the client has texts of its own that begin with \`$name.\`"
  fi
  [ -n "$(find -L "$path/server" -name '*.c' 2>/dev/null)" ] || fail "the game \`$name\` has no C file in server/"
  stray=$([ -d "$path/client-web" ] || find -L "$path" -maxdepth 2 \( -name board.js -o -name manifest.js -o -name texts.json \) -print -quit)
  [ -z "$stray" ] || fail "\`$stray\` belongs in client-web/"
  table=$(echo "$plain" | tr '[:lower:]' '[:upper:]')_GAME
  grep -Rqsw -e GAME_TABLE -e "$table" "$path/server" ||
    fail "the game \`$name\` has no table: one of its files must define \`const Game GAME_TABLE\`"

  taken="$taken$plain "
  found="$found $path"
done
echo "$found"
