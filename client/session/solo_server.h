// The real server, on loopback and on a thread of its own, so that drawing never holds it up.
#pragma once

#include "protocol/address.h"
#include "session/game_clock.h"
#include "sim/level.h"

typedef struct {
    int32_t partners; // computer dogs
    bool seeded;
    int64_t seed;
} SoloSettings;

int32_t solo_most_partners(const Level *level);

typedef struct SoloServer SoloServer;

// The clock must outlive the server. The level need not.
SoloServer *solo_server_start(const Level *level, SoloSettings settings, GameClock *clock,
                              Problem *problem);

// Safe on NULL.
void solo_server_stop(SoloServer *solo);

Address solo_server_address(const SoloServer *solo);
