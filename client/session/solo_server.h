// The real server, on loopback and on a thread of its own, so that drawing never holds it up.
#pragma once

#include "protocol/address.h"
#include "session/game_clock.h"
#include "sim/level.h"

enum { PARTNERS_AS_INTENDED = -1 };

typedef struct {
    int32_t partners; // computer dogs
    bool seeded;
    int64_t seed;
} SoloSettings;

// How many computer dogs the settings give on a level: as many as asked for and allowed, or enough
// to make up the team that it is made for.
int32_t solo_partners(SoloSettings settings, const Level *level);
int32_t solo_most_partners(const Level *level);

typedef struct SoloServer SoloServer;

// The clock must outlive the server. The level need not.
SoloServer *solo_server_start(const Level *level, SoloSettings settings, GameClock *clock,
                              Problem *problem);

// Safe on NULL.
void solo_server_stop(SoloServer *solo);

Address solo_server_address(const SoloServer *solo);
