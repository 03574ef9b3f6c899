// A level made ready to play on and to send.
#pragma once

#include "protocol/packing.h"
#include "sim/terrain.h"

typedef struct {
    Level level;
    Terrain terrain;
    uint8_t *packed;
    size_t packed_size;
} Venue;

// Copies the level.
Venue *venue_create(const Level *level);

// Safe on NULL.
void venue_destroy(Venue *venue);
