#!/bin/sh
# Usage: embed-files.sh FOLDER [TABLE] > client_files.c
# Writes the files under FOLDER, plain and gzipped, as a C table of client_files.h.
set -eu
cd "$1"

write_string() {
  printf 'static const char %s[] = ""\n' "$1"
  od -An -v -tx1 -w64 | sed 's/ /\\x/g; s/.*/"&"/'
  echo ';'
}

echo '#include "app/client_files.h"'
echo '#pragma GCC diagnostic ignored "-Woverlength-strings"'
number=0
table=
IFS='
'
for name in $(find . -type f | cut -c 3- | LC_ALL=C sort); do
  number=$((number + 1))
  write_string FILE_$number <"$name"
  case $name in
  *.jpg) echo "#define GZIP_$number FILE_$number" ;;
  *) gzip -9n <"$name" | write_string GZIP_$number ;;
  esac
  table="$table{\"$name\", FILE_$number, sizeof FILE_$number - 1, GZIP_$number, sizeof GZIP_$number - 1},
"
done
printf 'const Asset %s[] = {\n%s{0}};\n' "${2:-CLIENT_FILES}" "$table"
