#!/bin/sh
# Usage: unpack-programs.sh FOLDER
# Puts the distribution's caddy, nginx and promtool in FOLDER. Installing them would start their services.
set -eu

mkdir -p "$1"
cd "$1"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# unpack PACKAGE PATH
unpack() {
  program=${2##*/}
  [ ! -x "$program" ] || return 0
  echo "  UNPACK $program"
  (cd "$work" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$1")
  dpkg-deb --fsys-tarfile "$work/$1"_*.deb | tar -x -C "$work" ".$2"
  mv "$work$2" .
}

# apt's lists may be missing or stale. The tests' minimal root takes its sources from them too.
if [ ! -x promtool ] || [ -z "$(apt-cache madison nginx)" ]; then
  if [ "$(id -u)" = 0 ]; then apt-get update -qq; else sudo -n apt-get update -qq; fi 2>/dev/null || true
fi

unpack caddy /usr/bin/caddy
unpack nginx /usr/sbin/nginx
# It has a package of its own in releases after Debian 12.
unpack "$(apt-cache pkgnames promtool | grep -x promtool || echo prometheus)" /usr/bin/promtool
