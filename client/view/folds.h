// What stands on the wall of a fold: lanterns at night, and signs where there are two breeds.
#pragma once

#include "sim/level.h"

bool fold_has_lantern(const Level *level, Vec tile);

// The breed whose sign stands on a tile, or BREED_COUNT.
Breed fold_sign(const Level *level, Vec tile);
