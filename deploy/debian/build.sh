#!/bin/sh
# Usage: build.sh FOLDER [GAME_FOLDER...]
# Makes FOLDER/gridhall_VERSION_ARCHITECTURE.deb, of the version in FOLDER/version. Debian's tools want debian/ at
# the top of a tree that they may litter, so they get a copy. Run it from the top of the tree.
set -eu

mkdir -p "$1"
output=$(cd "$1" && pwd)
work=$(mktemp -d "$output/package.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

version=$(cat "$output/version")
date=$(echo "$version" | sed -E 's/.*\+(.{8})\.(..)(..)(..)\..*/\1 \2:\3:\4/')

mkdir -p "$work/gridhall/build"
cp -R Makefile server client-web protocol deploy docs deploy/debian "$work/gridhall"
cp "$output/version" "$work/gridhall/build"
shift
GAMES=
for game; do
  copy=games/$(basename "$game")
  mkdir -p "$work/gridhall/$copy"
  for part in server client-web protocol; do
    [ ! -d "$game/$part" ] || cp -RL "$game/$part" "$work/gridhall/$copy"
  done
  GAMES="$GAMES $copy"
done
export GAMES
cd "$work/gridhall"
for licence in client-web/vendor/*/LICENSE; do
  [ ! -f "$licence" ] || printf '\n%s:\n\n%s\n' "${licence%/*}" "$(cat "$licence")"
done >>debian/copyright
cat >debian/changelog <<END
gridhall ($version) unstable; urgency=medium

  * Built from the source of gridhall $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -R -u -d "$date")
END

# The calling make's folders and jobs are not this build's.
unset BUILD DESTDIR PREFIX SYSCONFDIR UNITDIR MAKEFLAGS MAKELEVEL MFLAGS
umask 022
if ! DEB_BUILD_OPTIONS="noautodbgsym ${DEB_BUILD_OPTIONS:-}" \
  dpkg-buildpackage --build=binary --no-sign --no-pre-clean >../log 2>&1; then
  cat ../log >&2
  exit 1
fi

rm -f "$output"/gridhall_*.deb
mv ../gridhall_*.deb "$output"
echo "  PACKAGE $(ls "$output"/gridhall_*.deb)"
