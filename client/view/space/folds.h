// Where things stand on the walls of folds: bunting, lanterns, and signs where there are two
// breeds.
#pragma once

#include "sim/level.h"

enum { MAX_GATEWAYS = 16 };

typedef struct {
    int32_t count;
    Vec ends[MAX_GATEWAYS][2]; // the tiles of wall on either side
} Gateways;

// The ways into the folds that have no gate.
Gateways fold_gateways(const Level *level);

bool fold_has_lantern(const Level *level, Vec tile);

// The breed whose sign stands on a tile, or BREED_COUNT.
Breed fold_sign(const Level *level, Vec tile);
