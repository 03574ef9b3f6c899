#!/bin/sh
# Each way that the game can refuse to start gives its own status and words. Usage: $0 PROGRAM
program=$1
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME XDG_RUNTIME_DIR="$XDG_DATA_HOME"
trap 'rm -rf "$XDG_DATA_HOME"' EXIT

expect() {
    status=$1 words=$2
    shift 2
    said=$("$program" "$@" 2>&1)
    got=$?
    case "$got $said" in
    "$status "*"$words"*) ;;
    *)
        echo "sheepdog $*: wanted status $status and \"$words\", got $got: $said"
        exit 1
        ;;
    esac
}

expect 0 "--level LEVEL" --help
expect 1 "there is no display"
expect 1 "moorland" --level moorland
expect 2 "there is no option --fast" --fast
echo "Not a replay" >"$XDG_DATA_HOME/notes.txt"
expect 1 "not a Sheepdog replay" "$XDG_DATA_HOME/notes.txt"
head -c 2000 "$(dirname "$0")"/../records/samples/1/replays/*.replay >"$XDG_DATA_HOME/half.replay"
expect 1 "cut off" "$XDG_DATA_HOME/half.replay"
expect 1 "cannot open" missing.REPLAY
expect 1 "no-password.txt" 127.0.0.1 --password-file no-password.txt
expect 2 "needs the address" --password-file no-password.txt
expect 2 "at most 7 on classic" --level classic --bots 8
expect 2 "for solo play" 127.0.0.1 --level classic
