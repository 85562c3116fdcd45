#!/bin/bash
# Usage: first-steps.sh TARGET...
# Follows the README where there is nothing but make: `make run` must serve the start page, and the targets must pass.
set -eu

coproc server { exec make run LISTEN=127.0.0.1:0 DATA="$(mktemp -d)" WERROR=1; }
make_id=$!
while read -r line && [[ $line != 'listening on '* ]]; do echo "$line"; done <&"${server[0]}"
[[ $line == 'listening on '* ]]

exec 3<>"/dev/tcp/127.0.0.1/${line##*:}"
printf 'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n' >&3
answer=$(head -n 1 <&3)
exec 3>&-
kill "$make_id"
wait || true
echo "The start page: $answer"
[[ $answer == *' 200 '* ]]

make WERROR=1 "$@"
