// What the coats of paint on a patch have in common.
#pragma once

#include "view/ground/cover.h"
#include "view/space/salts.h"

typedef struct {
    Vec local; // in the patch
    Vec world;
} Spot;

static inline Spot spot_at(const Survey *survey, int32_t x, int32_t y) {
    return (Spot){{x, y}, {survey->origin.x * TILE_SIZE + x, survey->origin.y * TILE_SIZE + y}};
}

static inline Spot spot_moved(Spot spot, int32_t dx, int32_t dy) {
    return (Spot){{spot.local.x + dx, spot.local.y + dy}, {spot.world.x + dx, spot.world.y + dy}};
}

// From -1 to 1, the same for a few pixels down, so that it frays an edge into upright blades.
static inline int32_t blade(Vec world) {
    return (int32_t)(scatter(world.x, (world.y + (world.x & 1) * 2) >> 2, BLADES) % 3) - 1;
}

static inline Colour at_phase(int32_t first, int32_t phase) {
    return (Colour)(first + (phase & (PHASES - 1))) << 24;
}

// Short crests, each of which lights up from left to right in its own time.
static inline Colour ripple(Vec world) {
    const int32_t row = world.y >> 2;
    const int32_t x = world.x + (int32_t)(scatter(0, row, RIPPLES) & 15);
    const uint32_t chance = scatter(x >> 4, row, RIPPLES);
    const int32_t length = 3 + (int32_t)(chance & 3) * 2;
    const int32_t along = x & 15;
    const bool tip = length > 4 && (along == 0 || along == length - 1);
    if (along >= length || (world.y & 3) != 1 + tip || (chance >> 2 & 3) == 0) {
        return 0;
    }
    return length == 3 && along == 1 ? at_phase(FIRST_GLINT, (int32_t)(chance >> 8) - 6)
                                     : at_phase(FIRST_RIPPLE, (int32_t)(chance >> 8) + along);
}

// A pixel of paving, whose stones lie in courses with joints to their left and below.
typedef struct {
    uint32_t stone; // chance that is the same all over it
    Vec middle;     // from the pixel
    bool joint, top;
} Paving;

static inline Paving paving_at(Vec world, Vec size) {
    const int32_t course = floor_divide(world.y, size.y);
    const int32_t x = world.x + (int32_t)(scatter(0, course, FLAGS) % (uint32_t)size.x);
    const Vec within = {floor_remainder(x, size.x), world.y - course * size.y};
    const uint32_t stone = scatter(floor_divide(x, size.x), course, FLAGS);
    const bool corner =
        (within.x == 1 || within.x == size.x - 1) && (within.y == 0 || within.y == size.y - 2);
    const bool chipped = corner && (stone >> (within.x + within.y) & 1) != 0;
    return (Paving){stone, vec_sub(vec_scale(size, 1, 2), within),
                    within.x == 0 || within.y == size.y - 1 || chipped, within.y == 0};
}
