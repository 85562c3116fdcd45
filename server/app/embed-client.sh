#!/bin/sh
# Usage: embed-client.sh FOLDER > client_files.c
# Writes every file in FOLDER, hidden ones aside, as the C table of client_files.h.
set -eu
cd "$1"
paths=$(find . -type f ! -path '*/.*' | sed 's|^\./||' | LC_ALL=C sort)

write_array() {
  echo "static const unsigned char $1[] = {"
  od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
  echo '0};'
}

# Drops indentation, and the comments that begin a line. Lines keep their numbers, so that a stack trace fits
# the source. From a line that may leave a string open, the rest of the file stays as it is.
slim() {
  awk -v language="$1" '
    verbatim { print; next }
    { sub(/^[ \t]+/, "") }
    !in_comment && sub(/^\/\*/, "") { in_comment = 1 }
    in_comment {
      end = index($0, "*/")
      in_comment = !end
      $0 = end ? substr($0, end + 2) : ""
    }
    language == "js" && /^\/\// { $0 = "" }
    { print; verbatim = gsub(/`/, "`") % 2 || /\\$/ }'
}

as_served() {
  case $1 in
  vendor/*) cat ;;
  *.js | *.css) slim "${1##*.}" ;;
  *) cat ;;
  esac <"$1"
}

echo '#include "app/client_files.h"'
number=0
for path in $paths; do
  number=$((number + 1))
  as_served "$path" | write_array FILE_$number
  as_served "$path" | gzip -9n | write_array GZIP_$number
done

echo 'const Asset CLIENT_FILES[] = {'
number=0
for path in $paths; do
  number=$((number + 1))
  hash=$(as_served "$path" | sha256sum | cut -c1-12)
  printf '{"%s", "%s", FILE_%d, sizeof FILE_%d - 1, GZIP_%d, sizeof GZIP_%d - 1},\n' \
    "$path" "$hash" $number $number $number $number
done
echo '{0}};'
