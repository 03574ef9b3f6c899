// What the server has said of the level and the round.
#pragma once

#include "protocol/message.h"
#include "snapshot/reader.h"

// Begins zeroed.
typedef struct {
    Level level; // its ground is NULL until the server has sent one
    Terrain terrain;
    uint32_t streams; // how many have been announced
    RoundMessage round;
    bool over, judged;
    OutcomeMessage outcome; // once over
    VerdictMessage verdict; // once judged
    SnapshotReader *reader; // NULL until a stream is announced

    uint32_t mark_counts[MAX_DOGS];
    MarkMessage marks[MAX_DOGS]; // each dog's latest
} Match;

// Forgets the stream, but not the level.
void match_interrupt(Match *match);
void match_release(Match *match);

// Takes the messages that bear on it, other than snapshots. False if the game cannot go on.
bool match_take(Match *match, const Message *message, Problem *problem);

// False if it is old, damaged or of another stream.
bool match_take_snapshot(Match *match, const SnapshotMessage *snapshot);

// NULL until the stream's first snapshot.
const Picture *match_picture(const Match *match);

// The round's number for a tick of the room, or -1 if the player's dog does not move on it.
static inline int32_t match_round_tick(const Match *match, int32_t tick) {
    return match->round.watching ? -1 : clock_round_tick(match->round.clock, tick);
}
