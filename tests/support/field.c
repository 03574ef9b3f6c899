#include "support/field.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/level_file.h"
#include "support/require.h"

Level require_level(const char *name_or_path) {
    Level level;
    Problem problem;
    require(level_load(name_or_path, &level, &problem), &problem);
    return level;
}

Field *field_create(Level level) {
    Field *field = allocate(1, sizeof *field);
    field->level = level;
    field->terrain = terrain_make(&field->level);
    field->world = world_make(&field->level, &field->terrain);
    return field;
}

void field_destroy(Field *field) {
    world_release(&field->world);
    terrain_release(&field->terrain);
    level_release(&field->level);
    free(field);
}

World *field_start(Field *field, int64_t seed, DogSet dogs) {
    Problem problem;
    require(world_start(&field->world, seed, dogs, &problem), &problem);
    return &field->world;
}

Field *field_in_play(Level level, int32_t dogs, int64_t seed) {
    Field *field = field_create(level);
    field_start(field, seed, dog_set_first(dogs));
    return field;
}

void hold_for_step(World *world, DogInput inputs[MAX_DOGS]) {
    for (int32_t tick = 0; tick < TICKS_PER_STEP; tick++) {
        world_tick(world, inputs);
        for (int32_t k = 0; k < MAX_DOGS; k++) {
            inputs[k].bark = false;
        }
    }
}
