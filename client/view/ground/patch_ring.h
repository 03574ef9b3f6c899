// The painted ground. Patches are painted as they come into sight and kept in a ring that wraps
// both ways, so the cost of a frame does not depend on the size of the level.
#pragma once

#include "base/problem.h"
#include "view/ground/patch.h"

// A pixel that catches the light.
typedef struct {
    uint8_t x, phase;
} Gleam;

typedef struct {
    Patch still, blown;
    uint16_t first_gleam[PATCH_SIZE + 1]; // of each row
    Gleam gleams[PATCH_SIZE * PATCH_SIZE];
} Painted;

typedef struct PatchRing PatchRing;

PatchRing *patch_ring_create(Problem *problem);
void patch_ring_destroy(PatchRing *ring);

// It must have a country before its first frame.
void patch_ring_adopt(PatchRing *ring, const Country *country);

// Begins a frame. The level may differ from the last one's.
void patch_ring_begin(PatchRing *ring, const Level *level);

// The patch lasts until the next frame.
const Painted *patch_ring_get(PatchRing *ring, Vec place);

// Paints one patch from just outside these, so that a moving camera never needs many at once.
void patch_ring_look_ahead(PatchRing *ring, Box patches);
