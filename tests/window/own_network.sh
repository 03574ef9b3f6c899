#!/bin/sh
# Runs a command on a network of its own, where it is 192.0.2.1 and a broadcast reaches nobody else.
# Exits 77, which skips the test, on a system that does not let a user make one.
wire='ip link set lo up && ip link add near type veth peer name far && ip link set far up &&
    ip address add 192.0.2.1/24 dev near && ip link set near up && ip route add default dev near'
unshare -rn sh -c "$wire" || exit 77
exec unshare -rn sh -c "$wire"' && exec "$@"' sh "$@"
