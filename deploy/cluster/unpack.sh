#!/bin/sh
# Usage: unpack.sh FOLDER
# Unpacks the distribution's PostgreSQL and HAProxy in FOLDER, unless they are installed. Installing them
# would start their services; only the libraries that they need are installed.
set -eu

folder=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

has() {
  for root in "$folder" ''; do
    # shellcheck disable=SC2086 # It is a pattern.
    for path in "$root"$1; do [ ! -x "$path" ] || return 0; done
  done
  return 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# unpack PACKAGE... LLVM is only for PostgreSQL's compiler of queries, which is left out.
unpack() {
  echo "  UNPACK $*"
  (cd "$work" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$@")
  for package in "$@"; do
    dpkg-deb --extract "$work/$package"_*.deb "$work/root"
    dpkg-deb --field "$work/$package"_*.deb Depends | tr , '\n' | sed 's/^ *//' | grep ^lib | grep -v ^libllvm
  done >"$work/libraries"
  if apt-get satisfy --simulate "$(paste -sd, "$work/libraries")" | grep -q ^Inst; then
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get satisfy -y -q --no-install-recommends "$(paste -sd, "$work/libraries")" >&2
  fi
  rm -rf "$work"/root/usr/lib/postgresql/*/lib/llvmjit* "$work"/root/usr/lib/postgresql/*/lib/bitcode \
    "$work/root/usr/share/locale" "$work"/root/usr/share/postgresql/*/man
  mkdir -p "$folder"
  cp -a "$work/root/usr" "$folder"
}

if has /usr/sbin/haproxy && has '/usr/lib/postgresql/*/bin/initdb'; then exit 0; fi
if ! command -v apt-get >/dev/null; then
  echo "This takes HAProxy and PostgreSQL from the packages of Debian or Ubuntu, and there is no apt-get." >&2
  exit 1
fi

# apt's lists may be missing or stale.
if [ "$(id -u)" = 0 ]; then apt-get update -qq; else sudo -n apt-get update -qq; fi 2>/dev/null || true

has /usr/sbin/haproxy || unpack haproxy
if ! has '/usr/lib/postgresql/*/bin/initdb'; then
  version=$(apt-cache depends postgresql | sed -n 's/^ *Depends: postgresql-\([0-9]*\)$/\1/p')
  unpack "postgresql-$version" "postgresql-client-$version"
fi
