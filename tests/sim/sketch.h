// A Pasture round on a level drawn in text, for the tests of the rules and of the herder.
#pragma once

#include "sim/world.h"

typedef struct {
    Level level;
    Terrain terrain;
    World world;
} Sketch;

typedef struct {
    // One string for each row, then NULL. # is fence, F fold, D the dogs' start and any other sign
    // grass. The sheep start in the box round every s.
    const char *const *rows;
    int32_t scale; // tiles to a sign, along each side
    int32_t sheep, dogs;
    int64_t seed;
} SketchPlan;

// The round has begun. Destroy it after.
Sketch *sketch_create(SketchPlan plan);

// The same in two parts, so that more can be added to the level. The sketch takes it over.
Level sketch_level(SketchPlan plan);
Sketch *sketch_play(Level level, int32_t dogs, int64_t seed);

void sketch_destroy(Sketch *sketch);

// Fails the test if an animal is inside anything solid or in the wrong fold, or a count is wrong.
void assert_world_sound(const World *world);
