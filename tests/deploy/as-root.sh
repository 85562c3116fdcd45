#!/bin/sh
# Usage: as-root.sh COMMAND...
# Runs the command as root, which making a Debian root takes: in a user namespace if this user may have
# one with several ids, and otherwise through sudo.
set -eu

PATH=$PATH:/usr/sbin:/sbin
if [ "$(id -u)" = 0 ]; then
  exec "$@"
elif unshare --map-auto --map-root-user --mount true 2>/dev/null; then
  exec unshare --map-auto --map-root-user "$@"
elif command -v sudo >/dev/null; then
  exec sudo env PATH="$PATH" GRIDHALL="${GRIDHALL:-build/gridhall}" "$@"
fi
echo "These tests need root, sudo, or a user namespace (the package uidmap, and a range in /etc/subuid)." >&2
exit 1
