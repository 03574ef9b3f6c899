// How far a sheep or a wolf must walk from each tile of a terrain, or WALK_UNREACHABLE. Release
// each array with free(). Given each tile's distance `to_wall`, a walk keeps clear of walls where
// it can.
#pragma once

#include "sim/terrain.h"

enum { TILE_WALL = TILE_SOLID | TILE_TAKEN | TILE_BARRED }; // to a sheep

int32_t *distances_to_tile(const Terrain *terrain, int32_t index);
int32_t *distances_to_flag(const Terrain *terrain, uint8_t flag, const int32_t *to_wall);

// Negative inside the fold, by the way to get out.
int32_t *distances_to_fold(const Terrain *terrain, const int32_t *to_wall);

// Whether a way from a tile is open, and ends on one that has a distance.
bool way_leads_on(const Terrain *terrain, const int32_t *distance, int32_t index, int32_t way);
