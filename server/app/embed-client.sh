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

echo '#include "app/client_files.h"'
number=0
for path in $paths; do
  number=$((number + 1))
  write_array FILE_$number <"$path"
  gzip -9n <"$path" | write_array GZIP_$number
done

echo 'const Asset CLIENT_FILES[] = {'
number=0
for path in $paths; do
  number=$((number + 1))
  hash=$(sha256sum <"$path" | cut -c1-12)
  printf '{"%s", "%s", FILE_%d, sizeof FILE_%d - 1, GZIP_%d, sizeof GZIP_%d - 1},\n' \
    "$path" "$hash" $number $number $number $number
done
echo '{0}};'
