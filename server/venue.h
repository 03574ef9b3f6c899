// A level made ready to play on and to send. It never changes, so rooms and workers share it.
#pragma once

#include "base/problem.h"
#include "protocol/gathering.h"
#include "sim/terrain.h"

typedef struct {
    char name[LEVEL_NAME_CAPACITY];
    Level level;
    Terrain terrain;
    uint8_t *packed;
    size_t packed_size;
    int64_t roomy_seed; // one that is known to fit the flock on the field with every dog
    int32_t holders;    // counted on the ticking thread alone
} Venue;

// Copies the level, and is held once. NULL if its flock does not fit.
Venue *venue_create(const char *name_or_path, const Level *level, int64_t seed, Problem *problem);

Venue *venue_hold(Venue *venue);

// The last to let go frees it. Safe on NULL.
void venue_let_go(Venue *venue);
