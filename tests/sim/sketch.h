// A Pasture round on a level drawn in text, for the tests of the rules and of the herder.
#pragma once

#include "support/field.h"

typedef struct {
    // One string for each row, then NULL. # is fence, F fold, D the dogs' start and any other sign
    // grass. The sheep start in the box round every s.
    const char *const *rows;
    int32_t scale; // tiles to a sign, along each side
    int32_t sheep, dogs;
    int64_t seed;
} SketchPlan;

Level sketch_level(SketchPlan plan);

// That level, with a round under way.
Field *sketch_field(SketchPlan plan);

// Fails the test if an animal is inside anything solid or in the wrong fold, or a count is wrong.
void assert_world_sound(const World *world);
