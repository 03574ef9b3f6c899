// What holds on every step, whatever the dogs do, on a farm that has one of everything.
#include "level/level_check.h"
#include "sim/frame.h"
#include "sim/sketch.h"
#include "sim/things.h"
#include "support/check.h"

enum { DOGS = 4, SEEDS = 6, CLUTTER = 30, TICKS = 100 * TICKS_PER_SECOND };

// How much of what there is to go wrong was tried.
typedef struct {
    int32_t gate_shuttings, gates_held_by_animals, lost, released, dazes, penned[BREED_COUNT];
} Tally;

static DogInput toward(const Dog *dog, Vec goal) {
    const Vec way = vec_sub(goal, vec_to_pixels(dog->position));
    return (DogInput){.heading = heading_of(way), .effort = vec_length(way) > 4 ? FULL_EFFORT : 0};
}

// Dog 0 goes on and off the plate. The others run at sheep from behind, or anywhere, and bark.
// They go to the rescue of sheep with even ids.
static DogInput mischief(const World *world, int32_t k, int64_t seed) {
    Random random =
        random_seeded((seed * MAX_DOGS + k) * 7919 + world->tick / 50 * INT64_C(104729));
    random_below(&random, 2);
    const Dog *dog = &world->dogs[k];
    if (k == 0) {
        const Box plate = world->level->things[0].box;
        return toward(dog, (Vec){plate.x + 4, plate.y + (random_below(&random, 3) == 0 ? 50 : 4)});
    }
    const ThingSprite *wolf = &world->things->sprites[3];
    if (wolf->state == WOLF_DRAGGING && wolf->sheep % 2 == 0) {
        DogInput rescue = toward(dog, (Vec){wolf->x, wolf->y});
        rescue.bark = dog_may_bark(dog, RULES_PASTURE);
        return rescue;
    }
    const Sheep *sheep = &world->sheep[random_below(&random, world->sheep_count)];
    DogInput input = toward(dog, vec_sub(vec_to_pixels(sheep->position), (Vec){30, 0}));
    if (random_below(&random, 4) == 0) {
        input.heading = (uint8_t)random_below(&random, HEADINGS);
    }
    input.sprint = random_below(&random, 3) == 0;
    input.bark = world->tick % 50 == 49 && random_below(&random, 2) == 0;
    return input;
}

static void assert_sheep_accounted_for(const World *world, Frame *frame) {
    frame_capture(frame, world);
    for (int32_t id = 0; id < world->sheep_count; id++) {
        int32_t holders = 0;
        for (int32_t i = 0; i < world->level->thing_count; i++) {
            holders += frame->happenings.things[i].sheep == id;
        }
        assert_int_equal(holders, world->sheep[id].plight == PLIGHT_DRAGGED);
        assert_int_equal(frame->sheep[id].look == LOOK_UNSEEN,
                         world->sheep[id].plight == PLIGHT_LOST);
    }
}

static void assert_wolves_on_open_ground(const World *world) {
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const ThingSprite *wolf = &world->things->sprites[i];
        if (world->level->things[i].kind == KIND_WOLF && thing_shows(KIND_WOLF, wolf->state) &&
            wolf->state < WOLF_ENTERING) {
            const Vec pixel = {wolf->x, wolf->y};
            assert_true(terrain_fits_past(world->terrain, ALL_THINGS, pixel));
            assert_int_equal(terrain_cover(world->terrain, pixel) & (TILE_FOLD | TILE_BARRED), 0);
        }
    }
}

static void count_changes(Tally *tally, const Happenings *was, const Happenings *is) {
    const ThingSprite *gate = &is->things[1];
    tally->gate_shuttings += was->things[1].state == THING_ACTIVE && gate->state == THING_IDLE;
    tally->gates_held_by_animals += is->things[0].state == THING_IDLE &&
                                    was->things[1].state == THING_ACTIVE &&
                                    gate->amount == GATE_SWING;
    tally->released += was->things[3].sheep != NO_SHEEP && is->things[3].state == WOLF_FLEEING;
    tally->dazes += (is->dazed & ~was->dazed) != 0;
}

static void play(Level level, int64_t seed, int32_t ticks, Tally *tally) {
    Field *field = field_in_play(level, DOGS, seed);
    World *world = &field->world;
    Frame frame = frame_make(&field->level);
    while (world->tick < ticks) {
        DogInput inputs[MAX_DOGS] = {0};
        for (int32_t k = 0; k < DOGS; k++) {
            inputs[k] = mischief(world, k, seed);
        }
        const int32_t penned = world->penned;
        const Happenings before = frame.happenings;
        world_tick(world, inputs);
        assert_world_sound(world);
        assert_sheep_accounted_for(world, &frame);
        assert_wolves_on_open_ground(world);
        assert_true(world->penned >= penned && world->lost >= before.lost);
        count_changes(tally, &before, &frame.happenings);
    }
    tally->lost += world->lost;
    for (int32_t id = 0; id < world->sheep_count; id++) {
        tally->penned[world->sheep[id].breed] += world->sheep[id].penned;
    }
    frame_release(&frame);
    field_destroy(field);
}

static Level load_farm(void) {
    return require_level("../level/maps/farm.tmj");
}

static void nothing_goes_where_it_should_not(void **state) {
    (void)state;
    Tally tally = {0};
    for (int64_t seed = 0; seed < SEEDS; seed++) {
        play(load_farm(), seed, TICKS, &tally);
    }
    assert_true(tally.gate_shuttings > 0 && tally.gates_held_by_animals > 0);
    assert_true(tally.lost > 0 && tally.released > 0 && tally.dazes > 0);
    assert_true(tally.penned[BREED_WHITE] > 0 && tally.penned[BREED_BLACK] > 0);
}

// The farm with scenery strewn at random, overlapping walls, folds, the edge and itself. Some such
// farms cannot be played, and the next is tried.
static Level cluttered_farm(Random *random) {
    Level level = load_farm();
    const int32_t own = level.prop_count;
    Problem problem;
    do {
        for (level.prop_count = own; level.prop_count < own + CLUTTER; level.prop_count++) {
            const KindId kind = random_below(random, 2) == 0 ? KIND_TREE : KIND_BOULDER;
            const Vec size = kind_of(kind)->size;
            const int32_t x = random_below(random, level_field(&level).width) - size.x / 2;
            const int32_t y = random_below(random, level_field(&level).height) - size.y / 2;
            level.props[level.prop_count] = (Prop){kind, {x, y, size.x, size.y}};
        }
    } while (!level_check(&level, &problem));
    return level;
}

static void nor_does_it_among_scenery_strewn_anywhere(void **state) {
    (void)state;
    Random random = random_seeded(5);
    Tally tally = {0};
    for (int64_t seed = 0; seed < SEEDS; seed++) {
        play(cluttered_farm(&random), seed, TICKS / 2, &tally);
    }
    assert_true(tally.lost > 0 && tally.released > 0);
}

// Its cave lies behind a hedge, and there is much else to get round.
static void a_wolf_left_alone_keeps_finding_its_way_out_and_home(void **state) {
    (void)state;
    Random random = random_seeded(8);
    for (int64_t seed = 0; seed < SEEDS; seed++) {
        Field *field = field_in_play(cluttered_farm(&random), 1, seed);
        World *world = &field->world;
        for (int32_t taken = 1; taken <= 6; taken++) {
            const int32_t limit = world->tick + 60 * TICKS_PER_SECOND;
            while (world->lost < taken && world->tick < limit) {
                world_tick(world, (DogInput[MAX_DOGS]){0});
            }
            assert_int_equal(world->lost, taken);
        }
        field_destroy(field);
    }
}

static void a_world_plays_the_same_round_again(void **state) {
    (void)state;
    Field *field = field_create(load_farm());
    World *world = &field->world;
    uint64_t hashes[2];
    for (int32_t round = 0; round < 2; round++) {
        field_start(field, 3, dog_set_first(2));
        while (world->tick < TICKS / 2) {
            world_tick(world, (DogInput[MAX_DOGS]){mischief(world, 0, 3)});
        }
        assert_true(world->lost > 0);
        hashes[round] = world_hash(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
    field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_goes_where_it_should_not),
        cmocka_unit_test(nor_does_it_among_scenery_strewn_anywhere),
        cmocka_unit_test(a_wolf_left_alone_keeps_finding_its_way_out_and_home),
        cmocka_unit_test(a_world_plays_the_same_round_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
