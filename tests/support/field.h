// A world together with the level and terrain that it borrows. Whatever fails here exits.
#pragma once

#include "sim/world.h"

typedef struct {
    Level level;
    Terrain terrain;
    World world;
} Field;

Level require_level(const char *name_or_path);

// The field takes the level over.
Field *field_create(Level level);
void field_destroy(Field *field);

// Begins a round, or another one.
World *field_start(Field *field, int64_t seed, DogSet dogs);

// A new field with a round under way.
Field *field_in_play(Level level, int32_t dogs, int64_t seed);

// Holds the inputs for a step, with each bark on its first tick alone.
void hold_for_step(World *world, DogInput inputs[MAX_DOGS]);
