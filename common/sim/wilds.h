// The field as wolves know it, where gates, brambles and folds are walls, and their ways across it.
#pragma once

#include "sim/terrain.h"

// All zero for a level with no wolves.
typedef struct {
    Terrain terrain;             // owns its tiles and borrows the rest
    int32_t *to_cave[MAX_PROPS]; // for each cave that has a wolf, walking distances to its doorstep
} Wilds;

Wilds wilds_make(const Level *level, const Terrain *terrain);
void wilds_release(Wilds *wilds);

// Positions are a sprite's, in pixels, and a cave is its index among the level's props.

// Whether a wolf from the cave can get to a spot.
bool wilds_reach(const Wilds *wilds, int32_t cave, Vec spot);

// Where a wolf should head for now, to get to any spot that it can reach from its cave.
Vec wilds_waypoint(const Wilds *wilds, int32_t cave, Vec from, Vec goal);
