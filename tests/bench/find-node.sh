#!/bin/sh
# Usage: find-node.sh DIR [NODE]
# Prints the path of a Node that can run Colyseus: NODE, or else the one on the PATH, or else one that
# micromamba installs in DIR.
set -eu

oldest=22

offer() {
  version=$("$1" -p 'parseInt(process.versions.node)' 2>/dev/null) || return 0
  [ "$version" -ge $oldest ] || return 0
  command -v "$1"
  exit
}

if [ -n "${2:-}" ]; then
  offer "$2"
else
  offer node
  offer "$1/bin/node"
  if command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$(realpath -m "$1")" --override-channels -c conda-forge nodejs=24 >&2
    offer "$1/bin/node"
  fi
fi
echo "The comparison needs Node $oldest or newer: put it on the PATH, name it with NODE=, or install micromamba." >&2
exit 1
