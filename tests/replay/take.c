#include "replay/take.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/field.h"
#include "support/require.h"

Take *take_start(const char *level, int32_t dogs, int64_t seed) {
    Take *take = allocate(1, sizeof *take);
    take->level = require_level(level);
    dogs = dogs > 0 ? dogs : take->level.intended_dogs;
    take->terrain = terrain_make(&take->level);
    take->world = world_make(&take->level, &take->terrain);
    Problem problem;
    require(world_start(&take->world, seed, dog_set_first(dogs), &problem), &problem);
    take->frame = frame_make(&take->level);
    frame_capture(&take->frame, &take->world);
    take->recording = recording_start(seed, dog_set_first(dogs));
    for (int32_t k = 0; k < dogs; k++) {
        char name[NAME_CAPACITY];
        snprintf(name, sizeof name, "Dog %d", k);
        recording_tag_dog(&take->recording, k, name, k + 1, false);
    }
    return take;
}

void take_destroy(Take *take) {
    recording_release(&take->recording);
    team_release(&take->team);
    frame_release(&take->frame);
    world_release(&take->world);
    terrain_release(&take->terrain);
    level_release(&take->level);
    free(take);
}

// A rerun cannot tell a dog that came just before a step's frame from one that came just after, and
// shows it in that frame.
void take_add_dog(Take *take, int32_t dog, const char *name, bool computer) {
    world_add_dog(&take->world, dog);
    recording_add_dog(&take->recording, &take->world, dog);
    recording_tag_dog(&take->recording, dog, name, dog + 1, computer);
    frame_capture(&take->frame, &take->world);
}

void take_remove_dog(Take *take, int32_t dog) {
    world_remove_dog(&take->world, dog);
    recording_remove_dog(&take->recording, dog);
    frame_capture(&take->frame, &take->world);
}

void take_tick(Take *take, const DogInput inputs[MAX_DOGS]) {
    world_tick(&take->world, inputs);
    recording_tick(&take->recording, &take->world, inputs);
    if (take->world.tick % TICKS_PER_STEP == 0) {
        frame_capture(&take->frame, &take->world);
    }
}

void take_step(Take *take) {
    for (int32_t i = 0; i < TICKS_PER_STEP; i++) {
        DogInput inputs[MAX_DOGS] = {{0}};
        team_steer(&take->team, take->world.present, &take->world, &take->frame, inputs);
        take_tick(take, inputs);
    }
}

void take_finish(Take *take, int32_t last_step) {
    const World *world = &take->world;
    while (world->tick < last_step * TICKS_PER_STEP && !world_won(world) && !world_lost(world)) {
        take_step(take);
    }
    recording_finish(&take->recording, world);
}

static void add_up(uint64_t *sum, const int32_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        *sum = *sum * 1000003 + (uint32_t)values[i];
    }
}

#define ADD_UP(sum, ...) add_up(sum, (int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

uint64_t frame_sum(const Frame *frame, const Level *level) {
    const Happenings *happenings = &frame->happenings;
    uint64_t sum = 0;
    ADD_UP(&sum, frame->penned, frame->present, happenings->lost, happenings->dazed,
           happenings->prompt);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogSprite dog = frame->dogs[k];
        if (dog_set_has(frame->present, k)) {
            ADD_UP(&sum, dog.x, dog.y, dog.facing, dog.gait, dog.barks, dog.bumps,
                   dog.bark_heading);
        }
    }
    for (int32_t id = 0; id < frame->sheep_count; id++) {
        ADD_UP(&sum, frame->sheep[id].x, frame->sheep[id].y, frame->sheep[id].look);
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        const ThingSprite thing = happenings->things[i];
        ADD_UP(&sum, thing.x, thing.y, thing.state, thing.facing, thing.amount, thing.hits,
               thing.calls, thing.sheep);
    }
    for (int32_t row = 0; row < frame->overview.rows; row++) {
        for (int32_t column = 0; column < frame->overview.columns; column++) {
            ADD_UP(&sum, frame->overview.crowd[row][column]);
        }
    }
    return sum;
}
