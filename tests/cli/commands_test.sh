#!/bin/sh
# The programs as hosts and scripts call them. The argument is the folder that holds them.
set -eu
PATH=$1:$PATH
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill $server; rm -rf "$scratch"' EXIT
export SHEEPDOG_DATA_DIR="$scratch/data" SHEEPDOG_BIND=127.0.0.1

# expect STATUS TEXT COMMAND...
expect() {
    wanted=$1 text=$2 status=0
    shift 2
    "$@" >"$scratch/out" 2>&1 || status=$?
    [ $status = "$wanted" ] && grep -qF -- "$text" "$scratch/out" && return
    echo "$*: wanted status $wanted and \"$text\", got status $status and:"
    cat "$scratch/out"
    exit 1
}

start_server() {
    : >"$scratch/log" # or the last server's might be read before this one has begun
    sheepdog-server "$@" 2>"$scratch/log" &
    server=$!
    until grep -q 'listening on' "$scratch/log"; do
        kill -0 $server
        sleep 0.05
    done
    address=$(sed -n 's/.*listening on \([0-9.:]*\).*/\1/p' "$scratch/log")
}

stop_server() {
    kill -TERM $server
    wait $server
    server=
}

for program in sheepdog-server sheepdog-bot; do
    expect 0 "Usage: $program" $program --help
    expect 0 "$program 0." $program --version
    expect 2 'there is no option --wrong' $program --wrong
done
expect 2 '--port must be a whole number from 0 to 65535' sheepdog-server --port 70000
expect 2 'SHEEPDOG_PORT must be' env SHEEPDOG_PORT=x sheepdog-server
expect 1 paddock sheepdog-server --port 0 --level no-such-level
expect 0 '"name": "stampede"' sheepdog-server levels
expect 0 '"won": true' sheepdog-server simulate --level paddock --bots 1
expect 0 '"penned": 0' sheepdog-server simulate --level paddock --bots 0 --seconds 5

trace=../sim/classic/win.seed6.sheep5
sheepdog-server simulate --level classic --seed 6 --sheep 5 --script $trace.script --trace |
    cmp - $trace.trace

start_server --port 0 --level paddock
expect 0 '"players": 0' sheepdog-server status "$address"
invite=$(grep -o 'sheepdog://[^ ]*' "$scratch/log")
expect 0 '"players": 0' sheepdog-server status "$invite"
expect 1 'choose another with --port' sheepdog-server --port "${address#*:}"
expect 0 '"joined": 2, "dropped": 0' sheepdog-bot "$address" --players 2 --seconds 3
expect 0 '"joined": 4, "dropped": 0' sheepdog-bot "$invite" \
    --players 4 --rooms 2 --level classic --seconds 4
expect 1 'no level called' sheepdog-bot "$address" --rooms 1 --level ../identity.key
expect 0 '"level": "paddock"' sheepdog-server admin rooms
expect 0 '"told": 0' sheepdog-server admin say --- two words
expect 0 '"late_ticks"' sheepdog-server admin load
expect 1 '0 players are called' sheepdog-server admin kick Nobody
expect 2 'takes an argument' sheepdog-server admin ban
expect 0 600 stat -c %a "$SHEEPDOG_DATA_DIR/admin.sock"
stop_server
expect 1 "No answer from $address" sheepdog-server status "$address"
expect 1 'cannot reach a server' sheepdog-server admin rooms

# expect_sheep COUNT LEVEL
expect_sheep() {
    start_server --port 0 --level "$2"
    expect 0 "\"sheep\": $1" sheepdog-server admin rooms
    stop_server
}
cp ../level/maps/embedded.tmj "$scratch/yard.tmj"
cd "$scratch"
sed 's/"int","value":4/"int","value":3/; s/"title"/"other"/' yard.tmj >data/levels/yard.tmj
cp data/levels/yard.tmj "data/levels/St. Hill.json"
expect 0 'is fine: "St. Hill"' sheepdog-server check-level "data/levels/St. Hill.json"
expect_sheep 3 'st. hill'
expect_sheep 3 yard
expect_sheep 4 ./yard.tmj

printf '\357\273\277 open sesame\r\n' >"$scratch/from-notepad"
printf 'open sesame' >"$scratch/plain"
start_server --port 0 --password-file "$scratch/from-notepad" --public-address example.test:9
expect 0 'invite: sheepdog://example.test:9/MAIN/' cat "$scratch/log"
expect 1 'needs a password' sheepdog-bot "$address"
expect 0 '"joined": 1' sheepdog-bot "$address" --password-file "$scratch/plain" --seconds 4
expect 1 0 grep -c sesame "$scratch/log"
