// Plays a few rounds and prints their hashes. It needs no library, so it builds for any processor.
// Dog 0 follows a fixed pseudo-random recording; the others are herders. The last column is a hash
// of dog 0's snapshots, which both ends must also work out alike.
#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "herder/team.h"
#include "snapshot/writer.h"

typedef struct {
    const char *name;
    Rules rules;
    int32_t side, sheep, dogs, steps;
    bool furnished; // with one of each kind of thing
} Setting;

static Ground ground_at(int32_t column, int32_t row, int32_t side) {
    const int32_t fold = side / 3;
    if (column < fold && row < fold) {
        return GROUND_FOLD;
    }
    if ((row == fold && column <= fold) || (column == fold && row < fold / 3)) {
        return GROUND_FENCE;
    }
    return column % 11 == 7 && row % 13 == 8 ? GROUND_ROCK : GROUND_GRASS;
}

static Box picture_at(KindId kind, int32_t x, int32_t y) {
    return (Box){x, y, kind_of(kind)->size.x, kind_of(kind)->size.y};
}

static void furnish(Level *level) {
    for (int32_t i = 0; i < 8 * 8; i++) {
        level->ground[i / 8 * level->width + 30 + i % 8] = GROUND_BLACK_FOLD;
        level->ground[(20 + i / 8) * level->width + 16 + i % 8] = i < 32 ? GROUND_MUD : GROUND_FORD;
    }
    level->black_sheep = level->spare_sheep = level->sheep_count / 4;
    for (KindId kind = KIND_TREE; kind <= KIND_CAVE; kind++) {
        level->props[level->prop_count++] =
            (Prop){kind, picture_at(kind, 450 - 130 * (int32_t)kind, 460)};
    }
    const Placement things[] = {
        {.kind = KIND_PLATE, .box = picture_at(KIND_PLATE, 600, 600), .link = 1},
        {.kind = KIND_GATE, .box = {400, 208, 64, 16}, .link = 1},
        {.kind = KIND_BRAMBLE, .box = {560, 400, 48, 32}},
        {.kind = KIND_WOLF, .box = picture_at(KIND_WOLF, 0, 0), .link = KIND_CAVE, .rest = 40},
        {.kind = KIND_CART,
         .box = picture_at(KIND_CART, 0, 280),
         .trigger = {.kind = TRIGGER_PENNED, .amount = 1},
         .rest = 100},
    };
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        level->things[level->thing_count++] = things[i];
    }
}

static Level make_level(Setting setting) {
    const int32_t side = setting.side;
    const int32_t corner = (side - 2) * TILE_SIZE;
    Level level = {.rules = setting.rules,
                   .width = side,
                   .height = side,
                   .ground = allocate((size_t)side * (size_t)side, 1),
                   .sheep_count = setting.sheep,
                   .intended_dogs = setting.dogs,
                   .dog_start_count = 2,
                   .dog_starts = {{corner, corner}, {corner, corner + TILE_SIZE}}};
    for (int32_t i = 0; i < side * side; i++) {
        level.ground[i] = (uint8_t)ground_at(i % side, i / side, side);
    }
    if (setting.furnished) {
        furnish(&level);
    }
    return level;
}

static DogInput recorded_input(int32_t tick) {
    Random random = random_seeded(tick / 40 * INT64_C(7919));
    const int32_t bits = random_below(&random, INT32_MAX) >> 8;
    return (DogInput){(uint8_t)(bits & 63), (uint8_t)(bits >> 6 & 7), (bits >> 9 & 3) == 0,
                      (bits >> 11 & 7) == 0, tick % 170 == 0};
}

static uint64_t mix_snapshot(uint64_t hash, SnapshotWriter *writer, const World *world,
                             const Frame *frame) {
    const int32_t step = world->tick / TICKS_PER_STEP;
    const SnapshotRequest request = {step, frame, {.dog = world->dogs[0]}, VIEW_WIDTH, 400};
    uint8_t bytes[MAX_SNAPSHOT_BYTES];
    snapshot_writer_confirm(writer, (Receipt){max32(step - 3, 0), 0});
    for (size_t i = 0, size = snapshot_write(writer, &request, bytes); i < size; i++) {
        hash = hash * 1099511628211U + bytes[i];
    }
    return hash;
}

static bool play(Setting setting) {
    Level level = make_level(setting);
    Terrain terrain = terrain_make(&level);
    World world = world_make(&level, &terrain);
    Frame frame = frame_make(&level);
    SnapshotWriter *writer = snapshot_writer_create(&level, 0);
    Team team = {0};
    Problem problem;
    uint64_t stream = 0;
    const bool started = world_start(&world, 2027, dog_set_first(setting.dogs), &problem);
    frame_capture(&frame, &world);
    while (started && world.tick < setting.steps * TICKS_PER_STEP) {
        DogInput inputs[MAX_DOGS] = {recorded_input(world.tick)};
        team_steer(&team, world.present & (DogSet)~1U, &world, &frame, inputs);
        world_tick(&world, inputs);
        if (world.tick % TICKS_PER_STEP == 0) {
            frame_capture(&frame, &world);
            stream = mix_snapshot(stream, writer, &world, &frame);
        }
    }
    printf("%s %d %016" PRIx64 " %016" PRIx64 "\n", setting.name, world.penned, world_hash(&world),
           stream);
    team_release(&team);
    snapshot_writer_destroy(writer);
    frame_release(&frame);
    world_release(&world);
    terrain_release(&terrain);
    level_release(&level);
    return started;
}

int main(void) {
    static const Setting settings[] = {
        {"classic", RULES_CLASSIC, 15, 12, 2, 600, false},
        {"small", RULES_PASTURE, 40, 101, 3, 900, false},
        {"large", RULES_PASTURE, 96, 2000, 8, 300, false},
        {"things", RULES_PASTURE, 40, 101, 3, 1200, true},
    };
    bool started = true;
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        started &= play(settings[i]);
    }
    return started ? 0 : 1;
}
