// What the server has said of the game so far.
#pragma once

#include "protocol/message.h"
#include "snapshot/reader.h"

// Begins zeroed.
typedef struct {
    Level level; // its ground is NULL until the server has sent one
    Terrain terrain;
    DogMessage dogs[MAX_DOGS];
    uint32_t rounds; // how many have been announced
    RoundMessage round;
    WonMessage won;         // `steps` is 0 until the round is won
    SnapshotReader *reader; // NULL until a round is announced
} Match;

void match_release(Match *match);

// Takes any message but a snapshot. False if the game cannot go on.
bool match_take(Match *match, const Message *message, Problem *problem);

// False if it is old, damaged or of another round.
bool match_take_snapshot(Match *match, const SnapshotMessage *snapshot);

// NULL until the round's first snapshot.
const Picture *match_picture(const Match *match);
