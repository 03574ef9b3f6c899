// The CPU time of world_tick, for each sheep and step. Rounds are played by the herder and then
// played again from their inputs, so that nothing but the world is on the clock.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"
#include "benches.h"
#include "herder/team.h"
#include "sim/tuning.h"
#include "support/field.h"

enum {
    SEED = 7001,
    MOST_TICKS = 90 * TICKS_PER_SECOND,
    JAM_STEPS = 400,
    JAM_SPACING = 10,       // pixels
    SHEEP_STEPS = 20000000, // for each figure, at least
};

typedef struct {
    DogInput dogs[MAX_DOGS];
} TickInputs;

static World *start(Field *field) {
    return field_start(field, SEED, dog_set_first(field->level.intended_dogs));
}

// Until half are penned, so that the flock is being driven throughout. Returns how many ticks.
static int32_t record_drive(World *world, TickInputs *inputs) {
    Team team = {0};
    Frame frame = frame_make(world->level);
    while (world->tick < MOST_TICKS && world->penned < world->sheep_count / 2) {
        if (world->tick % TICKS_PER_STEP == 0) {
            frame_capture(&frame, world);
        }
        team_steer(&team, world->present, world, &frame, inputs[world->tick].dogs);
        world_tick(world, inputs[world->tick].dogs);
    }
    frame_release(&frame);
    team_release(&team);
    return world->tick;
}

static double time_drive(Field *field) {
    TickInputs *inputs = allocate(MOST_TICKS, sizeof *inputs);
    const int32_t ticks = record_drive(start(field), inputs);
    int64_t nanos = 0;
    int64_t sheep_steps = 0;
    while (sheep_steps < SHEEP_STEPS) {
        World *world = start(field);
        const int64_t began = os_cpu_nanos();
        for (int32_t tick = 0; tick < ticks; tick++) {
            world_tick(world, inputs[tick].dogs);
        }
        nanos += os_cpu_nanos() - began;
        sheep_steps += (int64_t)world->sheep_count * (ticks / TICKS_PER_STEP);
    }
    free(inputs);
    return (double)nanos / (double)sheep_steps;
}

// Packs the flock into the top left corner, with the dogs along its edge.
static void pack(World *world) {
    int32_t side = 1;
    while (side * side < world->sheep_count) {
        side++;
    }
    for (int32_t id = 0; id < world->sheep_count; id++) {
        const Vec place = {id % side * JAM_SPACING, id / side * JAM_SPACING};
        world->sheep[id].position = vec_to_subpixels(place);
    }
    for (int32_t k = 0; k < world->level->intended_dogs; k++) {
        const Vec post = {side * JAM_SPACING * k / world->level->intended_dogs, side * JAM_SPACING};
        world->dogs[k] = dog_at(RULES_PASTURE, post);
    }
}

// Dogs could not hold so many in a corner, so each sheep is sent back into it, in a panic, on every
// step. That is timed too.
static void jam(World *world) {
    for (int32_t tick = 0; tick < JAM_STEPS * TICKS_PER_STEP; tick++) {
        for (int32_t id = 0; tick_ends_step(tick) && id < world->sheep_count; id++) {
            world->sheep[id].fear = FULL_ALARM;
            world->sheep[id].aim[0] = world->sheep[id].aim[1] = -UNIT * 181 / 256;
        }
        const TickInputs inputs = {0};
        world_tick(world, inputs.dogs);
    }
}

static double time_jam(const Level *like) {
    Level level = level_copy(like);
    const int32_t tiles = level.width * level.height;
    for (int32_t tile = 0; tile < tiles; tile++) {
        level.ground[tile] = tile < tiles - 1 ? GROUND_GRASS : GROUND_FOLD;
    }
    Field *field = field_create(level);
    int64_t nanos = 0;
    int64_t sheep_steps = 0;
    while (sheep_steps < SHEEP_STEPS) {
        World *world = start(field);
        pack(world);
        const int64_t began = os_cpu_nanos();
        jam(world);
        nanos += os_cpu_nanos() - began;
        sheep_steps += (int64_t)world->sheep_count * JAM_STEPS;
    }
    field_destroy(field);
    return (double)nanos / (double)sheep_steps;
}

static void measure(const char *name) {
    Field *field = field_create(require_level(name));
    const Level *level = &field->level;
    const double driven = time_drive(field);
    printf("%-10s %10d %10d %10.1f %10.1f\n", name, level->sheep_count, level->intended_dogs,
           driven, time_jam(level));
    field_destroy(field);
}

void bench_flock(void) {
    puts("The world step, in ns of CPU for each sheep");
    printf("%-10s %10s %10s %10s %10s\n", "level", "sheep", "dogs", "driven", "jammed");
    measure("meadow");
    measure("downs");
    measure("stampede");
}
