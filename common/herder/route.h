// A dog's way round whatever is solid. It leads through brambles, and through a shut gate if there
// is no other way. Positions are a sprite's, in pixels.
#pragma once

#include "herder/sight.h"

// Begins zeroed.
typedef struct {
    Vec goal; // as it was when the route was planned
    Vec waypoint;
    bool detour;
    int32_t steps_left; // until it is planned again
} Route;

// How far a sprite can go from `from` in a direction of length UNIT, up to `limit` pixels, if the
// things in `shut` stop it.
int32_t clear_run(const Terrain *terrain, ThingSet shut, Vec from, Vec direction, int32_t limit);

// The shut gate or standing bramble that the dog would meet within `limit` pixels, or NO_THING.
int32_t thing_ahead(const Sight *sight, Vec direction, int32_t limit);

// The spot to make for now: the goal itself if nothing is in the way. Call it once a step.
Vec route_next(Route *route, const Sight *sight, Vec goal);
