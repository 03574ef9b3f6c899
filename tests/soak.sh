#!/bin/sh
# tests/soak.sh MINUTES: players join, drop and change rooms on a server built with the sanitizers,
# which `./run test` makes. It prints the server's memory at the same point of each cycle, and fails
# on a leak or a fault.
set -eu
PATH=$(cd "$(dirname "$0")/.." && pwd)/build/presets/test/bin:$PATH
scratch=$(mktemp -d)
# Freed memory is otherwise held back for so long that it looks like growth.
export SHEEPDOG_DATA_DIR="$scratch/data" ASAN_OPTIONS=quarantine_size_mb=4:allocator_release_to_os_interval_ms=500
sheepdog-server --bind 127.0.0.1 --port 0 --level paddock --max-per-address 200 2>"$scratch/log" &
server=$!
trap 'kill $server 2>/dev/null || true; rm -rf "$scratch"' EXIT
sleep 3
address=$(sed -n 's/.*listening on \([0-9.:]*\).*/\1/p' "$scratch/log")

end=$(($(date +%s) + $1 * 60))
while [ "$(date +%s)" -lt $end ]; do
    for level in paddock meadow downs; do
        timeout -s KILL 9 sheepdog-bot "$address" --players 2 --rooms 1 --level $level >/dev/null 2>&1 &
        sheepdog-bot "$address" --players 3 --rooms 2 --level $level --seconds 12 >/dev/null &
        visitors=$!
        sheepdog-bot "$address" --players 2 --seconds 25 >/dev/null
        wait $visitors
    done
    echo "$(grep VmRSS /proc/$server/status) $(sheepdog-server admin load)"
done

kill $server
wait $server || { tail -n 60 "$scratch/log"; exit 1; }
echo "$(grep -c ' joined ' "$scratch/log") joins, $(grep -c 'timed out' "$scratch/log") drops," \
    "$(grep -c ' won ' "$scratch/log") wins, and a clean exit"
