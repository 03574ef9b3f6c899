// What a Pasture sheep does only now and then, and so one at a time. `lane` is its place in
// `octet`.
#pragma once

#include "sim/pasture_instinct.h"

// For one whose timer has run out.
void sheep_choose_pastime(Sheep *sheep, const Tile *tile, Octet *octet, int32_t lane,
                          Random *random);

// Moves one that stands on a TILE_EDGE: it may meet a wall, be cornered or enter the fold.
void sheep_move_at_edge(World *world, Sheep *sheep, const Tile *tile, Octet *octet, int32_t lane);
