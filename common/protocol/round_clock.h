// When a round runs, in steps of its room's clock, which never stops while anyone is there.
#pragma once

#include "sim/dog.h"

enum {
    MAX_STEP = INT32_MAX / TICKS_PER_STEP - 1024, // so that ticks near it can be counted too
    NEVER = MAX_STEP,
};

typedef struct {
    int32_t origin; // the round's time is the room's less this; a pause moves it on
    int32_t from;   // the first step that is played; NEVER in the lobby
    int32_t until;  // the first that is not; NEVER unless paused
} RoundClock;

static inline bool clock_in_lobby(RoundClock clock) {
    return clock.from == NEVER;
}

static inline bool clock_paused(RoundClock clock) {
    return clock.until != NEVER;
}

static inline bool clock_runs(RoundClock clock, int32_t step) {
    return step >= clock.from && step < clock.until;
}

// The round's own number for a tick of the room, or -1 if that one is not played.
static inline int32_t clock_round_tick(RoundClock clock, int32_t tick) {
    return clock_runs(clock, tick / TICKS_PER_STEP) ? tick - clock.origin * TICKS_PER_STEP : -1;
}
