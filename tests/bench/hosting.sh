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

# Nanoseconds in all, then the kernel's count of ticks outside it and inside it.
cpu() {
    cat /proc/"$1"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f ", sum }'
    awk '{ print $14, $15 }' /proc/"$1"/stat
}

# row LABEL PID: watches a process for a while.
row() {
    before=$(cpu "$2")
    sleep $span
    echo "$before $(cpu "$2") $(awk '/^VmRSS|^RssAnon/ { print $2 }' /proc/"$2"/status | xargs)" |
        awk -v label="$1" -v span=$span '{
            all = ($4 - $1) / span / 1e7; ticks = $5 - $2 + $6 - $3
            printf "%-38s %8.4f%% %6.1f%% %6.1f %6.1f", label, all,
                ticks ? all * ($6 - $3) / ticks : 0, $7 / 1024, $8 / 1024 }'
}

start_server() {
    sheepdog-server --bind 127.0.0.1 --port 0 --max-per-address 1024 2>"$scratch/log" &
    server=$! started="$started $!"
    sleep 1
    address=$(sed -n 's/.*listening on \([0-9.:]*\).*/\1/p' "$scratch/log")
}

stop_server() {
    kill $server
    wait $server
}

ticks() {
    sheepdog-server admin load | sed 's/.*"ticks": \([0-9]*\), "late_ticks": \([0-9]*\).*/\1 \2/'
}

# under_load LABEL BOT_OPTIONS...: fails unless every bot plays to the end.
under_load() {
    label=$1
    shift
    sheepdog-bot "$address" --seconds $((span + 12)) "$@" >/dev/null &
    bots=$! started="$started $!"
    sleep 10
    first=$(ticks)
    row "$label" $server
    echo "$first $(ticks)" | awk '{ printf " %8.3f%%\n", 100 - 100 * ($4 - $2) / ($3 - $1) }'
    wait $bots
}

printf '%-38s %9s %7s %6s %6s %9s\n' "The server process over $span s" "of a core" kernel MiB own \
    "on time"
if command -v teeworlds-server >/dev/null && unshare -rn true 2>/dev/null; then
    HOME=$scratch unshare -rn teeworlds-server "sv_register 0" >/dev/null 2>&1 &
    peer=$! started="$started $!"
    sleep 2
    row "empty teeworlds-server" $peer
    echo
    kill $peer
fi

start_server
row "empty" $server
echo
under_load "16 players in stampede" --players 16 --rooms 1 --level stampede
stop_server

start_server
under_load "1,000 players in 250 paddock rooms" --players 1000 --rooms 250 --level paddock
sleep 10
row "empty again, with their records" $server
echo
stop_server
