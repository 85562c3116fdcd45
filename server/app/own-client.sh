#!/bin/sh
# Usage: own-client.sh CLIENT GAME_FOLDER FOLDER
# Checks the client of a game of one's own, and writes into FOLDER what bundle-client.sh takes of it: a module for
# each part of its manifest, a stylesheet for each page, and its preview. With no manifest.js, the kit makes the parts.
set -eu
client=$1 out=$3
game=$(basename "$2")
own=$(realpath --no-symlinks --canonicalize-missing "$2/client-web")
mkdir -p "$out"
trap '[ $? = 0 ] || echo "The game $game has a mistake in $own. See above, and docs/games.md." >&2' EXIT

check() {
  esbuild "$@" --bundle --charset=utf8 --minify-whitespace --legal-comments=none --log-level=warning \
    --alias:gridhall="$client" --log-override:duplicate-object-key=error --log-override:css-syntax-error=error
}

# Usage: write_scoped FILE SCOPE [STILL]
write_scoped() {
  [ -f "$own/$1" ] || return 0
  check "$own/$1" >"$out/minified.css"
  taken=$(find "$client" -name games -prune -o -name '*.css' -exec sed -n 's/^ *@keyframes \([^ ]*\).*/\1/p' {} + | tr '\n' ' ')
  LC_ALL=C awk -v scope="$2" -v taken="$taken" -v still="${3:-0}" -f "$(dirname "$0")/scope-styles.awk" <"$out/minified.css"
}

# Usage: text_of KEY OTHERWISE
# Its English, or else its Japanese, from texts.json, on one line.
text_of() {
  # shellcheck disable=SC2016
  string='("([^"\]|\\.)*"|'"'([^'\\]|\\\\.)*'"'|`([^`\]|\\.)*`)'
  others="([^:]*:$string,)*"
  words=$(echo "export { $1 } from '$own/texts.json';" | check --format=esm 2>/dev/null |
    sed -E "s/^var $1=(\{${others}en:)?$string.*/\7/; t; s/^var $1=(\{${others}ja:)$string.*/\7/; t; d" |
    sed -E 's/^.(.*).$/\1/; s/\\\\/\n/g; s/\\[nrt]/ /g; s/\\//g; s/\n/\\/g')
  printf '%s\n' "${words:-$2}"
}

write_from_manifest() {
  echo "export { summary as default } from '$own/summary.js';" >"$out/summary.js"
  cp "$out/summary.js" "$out/brief.js"
  for part in card room replay leaderboards; do
    echo "export { $part as default } from '$own/manifest.js';" >"$out/$part.js"
  done
  grep -q '^export .*\<leaderboards\>' "$own/manifest.js" || echo 'export default [];' >"$out/leaderboards.js"
  write_scoped start.css ".game-card[data-game='$game']" 1 >"$out/start.css"
  for page in room replay; do
    [ ! -f "$own/$page.css" ] || echo "@import '$own/$page.css';" >>"$out/$page.css"
  done
}

# Usage: write_summary SOURCE_THAT_DEFINES_TEXTS
write_summary() {
  echo "$1 import { summaryOf } from 'gridhall/kit/summary.js'; export default summaryOf('$game', texts);"
}

# Usage: require_beside FILE MESSAGE TEST PATTERN
# The file is optional, unless find sees one that is probably it under another name.
require_beside() {
  if [ ! -f "$own/$1" ] && [ -n "$(find -L "$own" "$3" "$4" 2>/dev/null)" ]; then
    echo "$2" >&2
    exit 1
  fi
}

write_from_kit() {
  board=$own/board.js
  require_beside board.js 'There are scripts, but neither board.js nor manifest.js.' -name '*.js'
  require_beside board.css 'There are styles, but no board.css.' -name '*.css'
  require_beside texts.json 'There are texts, but no texts.json.' -iname '*text*.json'
  [ -f "$board" ] || board=$client/kit/bare-board.js
  texts='const texts = {};'
  [ ! -f "$own/texts.json" ] || texts="import texts from '$own/texts.json';"
  write_summary "$texts" >"$out/summary.js"
  # Another game's room needs only the title.
  [ -z "$(text_of title '')" ] || texts="import { title } from '$own/texts.json'; const texts = { title };"
  write_summary "$texts" >"$out/brief.js"
  for part in card room replay; do
    echo "import * as board from '$board'; import { draw } from '$board'; import { ${part}Of } from 'gridhall/kit/$part.js';
      export default ${part}Of('$game', { ...board, draw });" >"$out/$part.js"
  done
  echo 'export default [];' >"$out/leaderboards.js"
  write_scoped board.css "[data-board='$game']" 1 >"$out/start.css"
  write_scoped board.css "[data-board='$game']" >>"$out/room.css"
  cp "$out/room.css" "$out/replay.css"
}

for page in room replay; do echo "@import '$client/kit/kit.css';" >"$out/$page.css"; done
if [ -f "$own/manifest.js" ]; then write_from_manifest; else write_from_kit; fi
for part in summary card room replay leaderboards; do echo "export { default as $part } from './$part.js';"; done >"$out/all.js"
check "$out/all.js" --format=esm >/dev/null
for page in room replay; do check "$out/$page.css" >/dev/null; done

if [ -f "$own/preview.txt" ]; then
  cp "$own/preview.txt" "$out"
else
  text_of title "$(echo "$game" | sed 's/./\u&/; y/_-/  /')" >"$out/preview.txt"
  text_of pitch "$(sed -n 2p "$client/preview.txt")" >>"$out/preview.txt"
fi
[ ! -f "$own/preview.jpg" ] || cp "$own/preview.jpg" "$out"
