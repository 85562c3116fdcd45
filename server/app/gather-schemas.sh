#!/bin/sh
# Usage: gather-schemas.sh FOLDER GAME...
# Makes FOLDER anew, with the schemas as they are served and installed. A GAME is the folder of a game of one's
# own. The JSON files in its protocol/ go beside those of the built-in games, and its game.json into their list.
set -eu
out=$1
shift
rm -rf "$out"
mkdir -p "$out"
cp protocol/asyncapi.yaml "$out"

# Usage: copy_schemas FROM TO
copy_schemas() {
  (cd "$1" && find -L . -name '.?*' -prune -o -name '*.json' -type f -print) | while read -r file; do
    install -D -m 644 "$1/$file" "$2/$file"
  done
}

copy_schemas protocol/schemas "$out/schemas"
for game; do
  name=$(basename "$game")
  if [ -d "$game/protocol" ]; then copy_schemas "$game/protocol" "$out/schemas/games/$name"; fi
  if [ -f "$game/protocol/game.json" ]; then
    sed -i "/\"allOf\": \\[/a\\    { \"\$ref\": \"games/$name/game.json\" }," "$out/schemas/games.json"
  fi
done
