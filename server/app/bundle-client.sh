#!/bin/sh
# Usage: bundle-client.sh CLIENT FOLDER [GAME_FOLDER...]
# Makes FOLDER anew, with the client as it is served. ESBUILD_FLAGS= leaves it readable.
#
# A page is PAGE.html, one script and one stylesheet, and fetches no file later, so an upgrade can take none from
# under it. The last two have their hash in their name. A room and a replay are made once for each game, as
# PAGE.GAME.html, and once with none, for a room that is not there.
set -eu
client=$(cd "$1" && pwd)
rm -rf "$2"
mkdir -p "$2/work"
out=$(cd "$2" && pwd)
work=$out/work

games=
for manifest in "$client"/games/*/manifest.js; do
  games="$games $(basename "$(dirname "$manifest")")"
done

shift 2
own_games=
for folder; do
  own_games="$own_games $(basename "$folder")"
  sh "$(dirname "$0")/own-client.sh" "$client" "$folder" "$work/own/$(basename "$folder")"
done

# Usage: write_own GUARD PART
# A game of one's own runs only inside a guard of kit/, and only in the pages that show it.
write_own() {
  for game in $own_games; do
    case $2/$name in
    summary/*".$game") module=summary ;;
    summary/*.*) module=brief ;;
    *) module=$2 ;;
    esac
    case $2/$name in
    summary/* | card/start | leaderboards/start | leaderboards/leaderboards | "$2/$2.$game")
      echo "  .../* @__PURE__ */ $1.$2('$game', () => require('$work/own/$game/$module.js').default),"
      ;;
    esac
  done
}

# Usage: write_manifests GAME...
# The summaries are those of all games.
write_manifests() {
  for game; do echo "import * as game_$game from '$client/games/$game/manifest.js';"; done
  for game in $games; do echo "import { summary as summary_$game } from '$client/games/$game/summary.js';"; done
  if [ -n "$own_games" ]; then echo "import * as guard from 'gridhall/kit/guard.js';"; fi
  if [ -n "$(for part in card room replay leaderboards; do write_own guards $part; done)" ]; then
    echo "import * as guards from 'gridhall/kit/guard-parts.js';"
  fi
  echo 'export const summary = {'
  for game in $games; do echo "  $game: summary_$game,"; done
  write_own guard summary
  echo '};'
  for part in card room replay leaderboards levels; do
    echo "export const $part = {"
    for game; do
      if grep -q "^export .*\<$part\>" "$client/games/$game/manifest.js"; then echo "  $game: game_$game.$part,"; fi
    done
    write_own guards $part
    echo '};'
  done
}

# Usage: write_styles PAGE GAME...
write_styles() {
  sheet=$1.css
  echo "@import '$client/$1/page.css';"
  shift
  for game; do
    if [ -f "$client/games/$game/$sheet" ]; then echo "@import '$client/games/$game/$sheet';"; fi
  done
  if [ -n "$own_games" ] && [ "$name" = start ]; then echo "@import '$client/kit/start.css';"; fi
  for game in $own_games; do
    case $name in start | *".$game") echo "@import '$work/own/$game/$sheet';" ;; esac
  done
}

bundle() {
  minify=--minify
  # A newer esbuild would also take the & from nested selectors, which the oldest browsers need.
  case $1 in *.css) minify=--minify-whitespace ;; esac
  # shellcheck disable=SC2086
  esbuild "$1" --bundle --format=esm --target=es2022 --charset=utf8 --log-level=warning \
    --alias:manifests="$work/manifests.js" --alias:gridhall="$client" ${ESBUILD_FLAGS-$minify}
}

# Usage: keep_with_hash NAME ENDING COMMAND...
# Keeps what the command prints, and prints the name of that file.
keep_with_hash() {
  stem=$1 ending=$2
  shift 2
  "$@" >"$work/file" || exit
  hashed=$stem-$(sha256sum <"$work/file" | cut -c1-12).$ending
  mv "$work/file" "$out/$hashed"
  echo "$hashed"
}

# Usage: preview_line FOLDER NUMBER
# A line of what a chat program shows for a link, ready for sed to put into HTML.
preview_line() {
  sed -n "$2p" "$1/preview.txt" | tr -d '\r' | sed 's/&/\&amp;/g; s/</\&lt;/g; s/"/\&quot;/g; s/[&|\]/\\&/g'
}

# Usage: make_page PAGE NAME GAME...
make_page() {
  page=$1 name=$2
  shift 2
  write_manifests "$@" >"$work/manifests.js"
  write_styles "$page" "$@" >"$work/styles.css"
  script=$(keep_with_hash "$name" js bundle "$client/$page/main.js")
  style=$(keep_with_hash "$name" css bundle "$work/styles.css")

  shown=$client/games/${name#"$page."}
  case $name in *.*) [ -f "$shown/preview.txt" ] || shown=$work/own/${name#"$page."} ;; esac
  [ -f "$shown/preview.txt" ] || shown=$client
  picture=$shown/preview.jpg
  [ -f "$picture" ] || picture=$client/preview.jpg
  picture=$(keep_with_hash preview jpg cat "$picture")
  if [ -f "$client/$page/preview.txt" ]; then shown=$client/$page; fi
  title="$(preview_line "$shown" 1) · {site}"
  if [ "$page" = replay ]; then title="Replay: $title"; fi

  markup=$client/$page/page.html
  [ -f "$markup" ] || markup=$client/page.html
  sed "s|{script}|$script|; s|{style}|$style|; s|{logo}|$logo|; s|{picture}|$picture|; s|{title}|$title|
    s|{description}|$(preview_line "$shown" 2)|" "$markup" >"$out/$name.html"
}

logo=$(keep_with_hash logo svg cat "$client/logo.svg")
make_page error error
# shellcheck disable=SC2086
for each in start leaderboards editor maps map; do make_page $each $each $games; done
for each in room replay; do
  make_page $each $each
  for one in $games; do make_page $each "$each.$one" "$one"; done
  for one in $own_games; do make_page $each "$each.$one"; done
done
bundle "$client/gone.js" >"$out/gone.js"
cp "$client/logo.svg" "$out"
rm -r "$work"
