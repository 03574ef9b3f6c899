#!/bin/sh
# What the real server process costs: empty, beside Teeworlds' if that is installed, and under load
# from sheepdog-bot. The argument is the folder that holds the programs.
set -eu
PATH=$1:$PATH:/usr/games
span=20
scratch=$(mktemp -d)
export SHEEPDOG_DATA_DIR="$scratch/data"
started=
trap 'kill $started 2>/dev/null || true; rm -rf "$scratch"' EXIT

cpu_nanos() {
    cat /proc/"$1"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

# row LABEL PID [MORE]: watches a process for a while.
row() {
    before=$(cpu_nanos "$2")
    sleep $span
    awk -v label="$1" -v nanos=$(($(cpu_nanos "$2") - before)) -v span=$span '/^VmRSS/ {
        printf "%-42s %9.4f%% %8.1f", label, nanos / span / 1e7, $2 / 1024 }' /proc/"$2"/status
}

start_server() {
    sheepdog-server --bind 127.0.0.1 --port 0 --max-per-address 1024 2>"$scratch/log" &
    server=$! started="$started $!"
    sleep 1
    address=$(sed -n 's/.*listening on \([0-9.:]*\).*/\1/p' "$scratch/log")
}

ticks() {
    sheepdog-server admin load | sed 's/.*"ticks": \([0-9]*\), "late_ticks": \([0-9]*\).*/\1 \2/'
}

# under_load LABEL BOT_OPTIONS...
under_load() {
    label=$1
    shift
    start_server
    sheepdog-bot "$address" --seconds $((span + 12)) "$@" >"$scratch/bots" &
    bots=$! started="$started $!"
    sleep 10
    first=$(ticks)
    row "$label" $server
    echo "$first $(ticks)" | awk '{ printf " %9.3f%%\n", 100 - 100 * ($4 - $2) / ($3 - $1) }'
    wait $bots || cat "$scratch/bots"
    kill $server
    wait $server
}

printf '%-42s %10s %8s %10s\n' "The server process over $span s" "of a core" MiB "on time"
start_server
row "empty" $server
echo
kill $server
wait $server

if command -v teeworlds-server >/dev/null && unshare -rn true 2>/dev/null; then
    HOME=$scratch unshare -rn teeworlds-server "sv_register 0" >/dev/null 2>&1 &
    peer=$! started="$started $!"
    sleep 2
    row "empty teeworlds-server" $peer
    echo
    kill $peer
fi

under_load "16 players in stampede" --players 16 --rooms 1 --level stampede
under_load "1,000 players in 250 paddock rooms" --players 1000 --rooms 250 --level paddock
