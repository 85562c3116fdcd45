#!/bin/sh
# Usage: on-debian.sh RELEASE TARGET...
# Makes a minimal root of a Debian release, with nothing added but make, from the mirror that apt uses here. In a
# copy of the source there, `make run` must serve the start page, and then the targets must pass.
# Run it as root, from the top of the tree.
set -eu

release=$1
shift
# shellcheck disable=SC2016 # apt fills it in.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
if [ -z "$mirror" ]; then
  echo "apt has no list of packages from Debian: run apt-get update" >&2
  exit 1
fi

root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
trap 'exit 1' INT TERM
chmod 755 "$root"
mmdebstrap --mode=unshare --variant=minbase --include=make "$release" "$root" "$mirror"

# The root reaches the network as this machine does.
cp /etc/hosts "$root/etc"
[ ! -d /usr/local/share/ca-certificates ] || cp -RL /usr/local/share/ca-certificates "$root/usr/local/share"
mkdir "$root/source"
tar -c --exclude=node_modules Makefile README.md server client-web protocol tests deploy docs |
  tar -x --no-same-owner -C "$root/source"

# Its mounts and processes end with it. In a mere chroot, tests could make no user namespace.
# shellcheck disable=SC2016
unshare --mount --pid --kill-child sh -ec 'mount --bind "$0" "$0"; cd "$0"
  mount --rbind /dev dev; mount --rbind /sys sys; mount -t proc proc proc
  pivot_root . mnt; cd /source; umount --lazy /mnt
  exec env -i HOME=/root PATH=/usr/sbin:/usr/bin bash tests/deploy/first-steps.sh "$@"' "$root" "$@"
