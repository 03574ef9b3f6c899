// A round under Classic rules, for tests to play with.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/level_file.h"
#include "sim/world.h"
#include "support/check.h"

typedef struct {
    Level level;
    Terrain terrain;
    World world;
} ClassicRound;

// The original field with this many sheep, and grass added to its right and below up to this size.
static inline ClassicRound *classic_round_create(int32_t sheep, int32_t width, int32_t height) {
    ClassicRound *round = allocate(1, sizeof *round);
    Level *level = &round->level;
    Problem problem;
    assert_true(level_load("classic", level, &problem));
    if (width > level->width || height > level->height) {
        uint8_t *ground = allocate((size_t)width * (size_t)height, 1);
        for (int32_t row = 0; row < level->height - 1; row++) {
            memcpy(&ground[row * width], &level->ground[row * level->width],
                   (size_t)level->width - 1);
        }
        free(level->ground);
        level->ground = ground;
        level->width = width;
        level->height = height;
    }
    level->sheep_count = sheep;
    round->terrain = terrain_make(level);
    round->world = world_make(level, &round->terrain);
    return round;
}

static inline World *classic_round_start(ClassicRound *round, int64_t seed, DogSet dogs) {
    Problem problem;
    assert_true(world_start(&round->world, seed, dogs, &problem));
    return &round->world;
}

static inline void classic_round_destroy(ClassicRound *round) {
    world_release(&round->world);
    terrain_release(&round->terrain);
    level_release(&round->level);
    free(round);
}

// Holds the inputs for a step, as herder.h asks.
static inline void play_step(World *world, DogInput inputs[MAX_DOGS]) {
    for (int32_t tick = 0; tick < TICKS_PER_STEP; tick++) {
        world_tick(world, inputs);
        for (int32_t k = 0; k < MAX_DOGS; k++) {
            inputs[k].bark = false;
        }
    }
}
