#!/bin/sh
# Usage: version.sh LAST FILE...
# Prints RELEASE+TIME.DIGEST for a source of these files. LAST is what it printed before in this build folder,
# or empty.
#
# The digest tells sources apart, and the time puts them in order for apt. That is the commit's time if git has
# the files as they are, and otherwise that of the newest, which a tarball and Docker's COPY both keep.
set -eu
export LC_ALL=C TZ=UTC0

RELEASE=0.2.0

last=$1
shift

commit_time() {
  [ -e .git ] && changes=$(git --no-optional-locks status --porcelain -- "$@") && [ -z "$changes" ] &&
    git log -1 --no-show-signature --format=%ct
}

newest_time() {
  stat --dereference --format=%Y "$@" | sort -n | tail -n 1
}

# Where the folder of a game of one's own lies makes no difference.
digest=$(sha256sum "$@" | sed -E 's,  .*/([^/]+/(server|client-web|protocol)/),  \1,' | sha256sum | cut -c 1-8)
case $last in
"$RELEASE+"*".$digest") exec echo "$last" ;;
esac

time=${SOURCE_DATE_EPOCH:-$(commit_time "$@" 2>/dev/null || newest_time "$@")}
# A change that leaves no newer file, such as a removal, still makes a later build.
if [ -n "$last" ]; then
  last_time=$(date -d "$(echo "$last" | sed -E 's/.*\+(.{8})\.(..)(..)(..)\..*/\1 \2:\3:\4/')" +%s)
  [ "$time" -gt "$last_time" ] || time=$((last_time + 1))
fi
echo "$RELEASE+$(date -d "@$time" +%Y%m%d.%H%M%S).$digest"
