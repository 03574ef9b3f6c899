// The shortest walks that a dog can take from one spot. Positions are a sprite's, in pixels.
#pragma once

#include "herder/sight.h"

typedef struct {
    const Terrain *terrain;
    int32_t *marks; // for each tile
} Walks;

// With the things in `shut` as walls. It looks no farther than it must to find `until`, or
// everywhere if that is NULL.
Walks walks_from(const Sight *sight, ThingSet shut, Vec from, const Vec *until);

// Safe on zeroed or released walks.
void walks_release(Walks *walks);

// In tiles; WALK_UNREACHABLE if no walk was found.
int32_t walk_length(const Walks *walks, Vec to);

// Moves a tile's corner one tile back along its walk. False if there is no more of it.
bool walk_back(const Walks *walks, Vec *corner);
