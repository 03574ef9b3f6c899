#!/bin/sh
# Every shipped level, through the commands. The argument is the server program.
set -eu
server=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for map in ../../assets/levels/*.tmj; do
    "$server" simulate --level "$map" --seconds 1 --record "$scratch/round.replay" >/dev/null
    "$server" verify "$scratch/round.replay"
done

head -c 100 "$scratch/round.replay" >"$scratch/cut.replay"
status=0
"$server" verify "$scratch/cut.replay" 2>"$scratch/out" || status=$?
[ $status = 1 ]
grep 'cut.replay: it is cut off' "$scratch/out"
