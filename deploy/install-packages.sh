#!/bin/sh
# Usage: install-packages.sh [--check] GROUP...
# Sees that this machine has what the groups need: build, test, browser, lint, fuzz, package, deploy, cluster,
# debian.
# On Debian and Ubuntu it installs what is missing, through sudo if need be.
# Elsewhere, and with --check, it only names it, and fails.
set -eu

# A row: the group, Debian's package, and the program, library, header, font, module or package that shows it is there.
needs='
build   gcc                program:'"${CC:-cc}"'
build   libc6-dev          header:stdio.h
build   pkg-config         program:pkg-config
build   esbuild            program:esbuild
build   libwebsockets-dev  library:libwebsockets
build   libuv1-dev         library:libuv
build   libjansson-dev     library:jansson
build   libsqlite3-dev     library:sqlite3
build   libsodium-dev      library:libsodium
build   zlib1g-dev         library:zlib
build   libpq-dev          library:libpq
test    libcriterion-dev   library:criterion
test    nodejs             program:node
test    npm                program:npm
test    python3-websockets python:websockets
test    sqlite3            program:sqlite3
browser nodejs             program:node
browser npm                program:npm
browser chromium-headless-shell program:'"${CHROMIUM:-chromium-headless-shell}"'
browser firefox-esr        program:'"${FIREFOX:-firefox-esr}"'
browser webkit2gtk-driver  program:WebKitWebDriver
browser xvfb               program:xvfb-run
browser xauth              program:xauth
browser fonts-ipafont-gothic font:ja
lint    nodejs             program:node
lint    npm                program:npm
lint    clang-format       program:clang-format
lint    clang-tidy         program:clang-tidy
lint    black              program:black
lint    python3-mypy       python:mypy
lint    python3-websockets python:websockets
lint    shellcheck         program:shellcheck
fuzz    clang              program:'"${CC:-clang}"'
fuzz    libclang-rt-dev    header:sanitizer/asan_interface.h
package build-essential    package:build-essential
package debhelper          program:dh
deploy  git                program:git
deploy  lintian            program:lintian
deploy  mmdebstrap         program:mmdebstrap
deploy  nodejs             program:node
deploy  npm                program:npm
deploy  openssl            program:openssl
cluster nodejs             program:node
cluster openssl            program:openssl
cluster python3-websockets python:websockets
cluster sqlite3            program:sqlite3
debian  mmdebstrap         program:mmdebstrap
'

is_there() {
  name=${1#*:}
  case $1 in
  program:*) command -v "${name%% *}" ;;
  library:*) pkg-config --exists "$name" ;;
  header:*) echo "#include <$name>" | ${CC:-cc} -E - ;;
  python:*) /usr/bin/python3 -c "import $name" ;;
  font:*) fc-list ":lang=$name" | grep . ;;
  package:*) dpkg-query --status "$name" | grep '^Status: .* installed' ;;
  esac >/dev/null 2>&1
}

find_missing() {
  echo "$needs" | while read -r group package proof; do
    case " $* " in *" $group "*) is_there "$proof" || echo "$package" ;; esac
  done | sort -u | tr '\n' ' ' | sed 's/ $//'
}

fail() {
  echo "$*" >&2
  exit 1
}

only_check=false
if [ "${1:-}" = --check ]; then
  only_check=true
  shift
fi
missing=$(find_missing "$@")
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
  fail "gridhall needs these (as Debian names them): $missing. Install your system's packages for them, and try again."
elif $only_check; then
  fail "gridhall needs these packages: $missing. Install them, or let \`make run\` or \`make test\` do it."
fi

case " $missing " in *" firefox-esr "*)
  if grep -qs '^ID\(_LIKE\)\?=.*ubuntu' /etc/os-release; then
    fail "Ubuntu has Firefox only as a snap, which the tests cannot drive. Name another build: FIREFOX=/path/to/firefox"
  fi ;;
esac

as_root=
if [ "$(id -u)" != 0 ]; then
  command -v sudo >/dev/null || fail "gridhall needs these packages, and there is no sudo. As root: apt-get install $missing"
  as_root=sudo
fi

# npm cannot reach its registry without the certificates, which it only recommends.
case " $missing " in *" npm "*) missing="$missing ca-certificates" ;; esac
echo "Installing the missing packages${as_root:+ with sudo}: $missing" >&2
# One broken source of the machine's own need not stop us: installing says whether it matters.
$as_root apt-get update -qq >&2 || true
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends $missing >&2

missing=$(find_missing "$@")
[ -z "$missing" ] || fail "Still missing after installing: $missing"
