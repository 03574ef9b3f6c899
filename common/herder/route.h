// A dog's way round whatever is solid. Positions are a sprite's, in pixels.
#pragma once

#include "sim/terrain.h"

// Begins zeroed.
typedef struct {
    Vec goal; // as it was when the route was planned
    Vec waypoint;
    bool detour;
    int32_t steps_left; // until it is planned again
} Route;

// How far a sprite can go from `from` in a direction of length UNIT, up to `limit` pixels.
int32_t clear_run(const Terrain *terrain, Vec from, Vec direction, int32_t limit);

// The spot to make for now: the goal itself if nothing is in the way. Call it once a step.
Vec route_next(Route *route, const Terrain *terrain, Vec from, Vec goal);
