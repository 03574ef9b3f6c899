// How the Pasture flock behaves, and what holds whatever the dogs do.
#include "sim/sketch.h"
#include "sim/tuning.h"
#include "support/check.h"

enum { RIGHT = 0, UP_LEFT = HEADINGS * 5 / 8 };

static const char *const open_field[] = {"................F",
                                         "................F",
                                         "....ss..........F",
                                         ".D..ss..........F",
                                         "................F",
                                         "................F",
                                         NULL};

static void play(World *world, DogInput input, int32_t steps) {
    DogInput inputs[MAX_DOGS] = {input};
    for (int32_t step = 0; step < steps; step++) {
        hold_for_step(world, inputs);
    }
}

static Vec spot_of(const Sheep *sheep) {
    return vec_to_pixels(sheep->position);
}

static void put_dog(World *world, Vec pixel, uint8_t heading) {
    world->dogs[0] = dog_at(RULES_PASTURE, pixel);
    world->dogs[0].heading = heading;
}

// It will stand there until something moves it.
static void put_sheep(World *world, int32_t id, Vec pixel) {
    world->sheep[id].position = vec_to_subpixels(pixel);
    world->sheep[id].timer = INT16_MAX;
}

static Vec middle_of_flock(const World *world) {
    Vec sum = {0, 0};
    for (int32_t id = 0; id < world->sheep_count; id++) {
        sum = vec_add(sum, spot_of(&world->sheep[id]));
    }
    return vec_scale(sum, 1, max32(world->sheep_count, 1));
}

// How many pairs of sheep are closer than this.
static int32_t pairs_within(const World *world, int32_t pixels) {
    int32_t pairs = 0;
    for (int32_t a = 0; a < world->sheep_count; a++) {
        for (int32_t b = 0; b < a; b++) {
            const Vec apart = vec_sub(spot_of(&world->sheep[a]), spot_of(&world->sheep[b]));
            pairs += vec_length(apart) < pixels;
        }
    }
    return pairs;
}

static DogInput random_input(Random *random) {
    DogInput input = {.heading = (uint8_t)random_below(random, HEADINGS), .effort = FULL_EFFORT};
    input.sprint = random_below(random, 3) == 0;
    input.creep = random_below(random, 6) == 0;
    return input;
}

static void wild_dogs_break_nothing(void **state) {
    (void)state;
    static const char *const rows[] = {"s....#......#FF", "..#..#..##..#FF", "...#........FFF",
                                       "#...#...#...#FF", "...D...###..###", ".##.....#......",
                                       ".#..##.....FF..", ".#..#......F..s", NULL};
    int32_t penned_in_all = 0;
    for (int32_t seed = 1; seed <= 6; seed++) {
        const int32_t scale = 1 + seed % 2;
        Field *field = sketch_field((SketchPlan){rows, scale, 29 * scale + seed, 5, seed});
        World *world = &field->world;
        Random random = random_seeded(seed);
        DogInput inputs[MAX_DOGS] = {{0}};
        for (int32_t tick = 0; tick < 25 * TICKS_PER_SECOND; tick++) {
            if (tick % 7 == 0) {
                inputs[tick % 5] = random_input(&random);
            }
            inputs[tick % 5].bark = tick % 31 == 0;
            const int32_t penned = world->penned;
            world_tick(world, inputs);
            assert_true(world->penned >= penned);
            assert_world_sound(world);
        }
        penned_in_all += world->penned;
        field_destroy(field);
    }
    assert_true(penned_in_all > 50);
}

static void a_round_played_again_ends_the_same(void **state) {
    (void)state;
    Field *field = sketch_field((SketchPlan){open_field, 4, 37, 1, 5});
    const DogInput charge = {.heading = RIGHT, .effort = FULL_EFFORT, .bark = true};
    play(&field->world, charge, 51);
    const uint64_t first = world_hash(&field->world);
    field_start(field, 5, dog_set_first(1));
    play(&field->world, charge, 51);
    assert_int_equal(world_hash(&field->world), first);
    field_destroy(field);
}

static void a_calm_flock_mostly_stands_still_and_never_pens_itself(void **state) {
    (void)state;
    static const char *const rows[] = {"...ss#F", "D..ssFF", "...ss#F", NULL};
    enum { FLOCK = 24, STEPS = 120 * STEPS_PER_SECOND };
    Field *field = sketch_field((SketchPlan){rows, 3, FLOCK, 1, 2});
    World *world = &field->world;
    int32_t gaits[GAIT_COUNT] = {0};
    int32_t still = 0;
    for (int32_t step = 0; step < STEPS; step++) {
        play(world, (DogInput){0}, 1);
        for (const Sheep *sheep = world->sheep; sheep < world->sheep + FLOCK; sheep++) {
            gaits[sheep->gait]++;
            still += sheep->velocity[0] == 0 && sheep->velocity[1] == 0;
        }
    }
    assert_int_equal(world->penned, 0);
    assert_true(still > FLOCK * STEPS * 8 / 10);
    assert_true(gaits[GAIT_REST] > FLOCK * STEPS / 2);
    assert_true(gaits[GAIT_WALK] > FLOCK * STEPS / 50);
    assert_int_equal(gaits[GAIT_RUN], 0);
    field_destroy(field);
}

static void penned_sheep_walk_on_into_the_fold_and_settle(void **state) {
    (void)state;
    static const char *const rows[] = {"...###", "Ds..FF", "...#FF", "...###", NULL};
    Field *field = sketch_field((SketchPlan){rows, 4, 9, 1, 1});
    World *world = &field->world;
    put_sheep(world, 0, (Vec){0, 240}); // which keeps the round going
    put_dog(world, (Vec){20, 88}, RIGHT);
    play(world, (DogInput){.heading = RIGHT, .effort = FULL_EFFORT, .creep = true}, 110);
    play(world, (DogInput){0}, 10 * STEPS_PER_SECOND);
    assert_int_equal(world->penned, 8);
    for (int32_t id = 1; id < world->sheep_count; id++) {
        assert_true(spot_of(&world->sheep[id]).x > 17 * TILE_SIZE);
        assert_true(world->sheep[id].fear <= ALARM_DRIVEN);
    }
    field_destroy(field);
}

static void a_pressed_flock_bunches_and_moves_off_as_one(void **state) {
    (void)state;
    Field *field = sketch_field((SketchPlan){open_field, 7, 60, 1, 3});
    World *world = &field->world;
    const Vec before = middle_of_flock(world);
    const int32_t close_before = pairs_within(world, NEIGHBOUR_REACH);
    put_dog(world, (Vec){before.x - 170, before.y}, RIGHT);
    play(world, (DogInput){.heading = RIGHT, .effort = FULL_EFFORT, .creep = true},
         8 * STEPS_PER_SECOND);
    const Vec moved = vec_sub(middle_of_flock(world), before);
    assert_true(moved.x > 120 && abs32(moved.y) < moved.x / 2);
    assert_true(pairs_within(world, NEIGHBOUR_REACH) > close_before);
    assert_int_equal(pairs_within(world, 8), 0);
    field_destroy(field);
}

static void alarm_passes_down_a_line_of_sheep_and_ebbs(void **state) {
    (void)state;
    Field *field = sketch_field((SketchPlan){open_field, 4, 12, 1, 1});
    World *world = &field->world;
    for (int32_t id = 0; id < 12; id++) {
        put_sheep(world, id, (Vec){200 + 20 * id + (id == 11 ? 100 : 0), 200});
    }
    put_dog(world, (Vec){170, 200}, RIGHT);
    play(world, (DogInput){.creep = true}, 2 * STEPS_PER_SECOND);
    assert_true(world->sheep[10].fear > ALARM_DRIVEN);
    assert_int_equal(world->sheep[11].fear, 0);
    put_dog(world, (Vec){0, 0}, RIGHT);
    play(world, (DogInput){0}, 12 * STEPS_PER_SECOND);
    for (int32_t id = 0; id < 12; id++) {
        assert_int_equal(world->sheep[id].fear, 0);
    }
    field_destroy(field);
}

typedef struct {
    int32_t left, right; // how many the dog has passed on each side
    int32_t running, bleats;
} Outcome;

enum { TRIALS = 5, TRIAL_FLOCK = 40 };

static Outcome go_at_flocks(DogInput input, int32_t steps) {
    Outcome outcome = {0};
    for (int32_t seed = 1; seed <= TRIALS; seed++) {
        Field *field = sketch_field((SketchPlan){open_field, 5, TRIAL_FLOCK, 1, seed});
        World *world = &field->world;
        put_dog(world, vec_add(middle_of_flock(world), (Vec){-140, 0}), RIGHT);
        play(world, input, steps);
        for (const Sheep *sheep = world->sheep; sheep < world->sheep + TRIAL_FLOCK; sheep++) {
            const Vec offset = vec_sub(sheep->position, world->dogs[0].position);
            outcome.left += offset.x < 0 && offset.y < 0;
            outcome.right += offset.x < 0 && offset.y > 0;
            outcome.running += sheep->gait == GAIT_RUN;
            outcome.bleats += sheep->bleats;
        }
        field_destroy(field);
    }
    return outcome;
}

static void a_charge_splits_a_flock_and_creeping_does_not(void **state) {
    (void)state;
    enum { ALL = TRIALS * TRIAL_FLOCK };
    const Outcome charge = go_at_flocks((DogInput){.effort = FULL_EFFORT, .sprint = true}, 45);
    assert_in_range(charge.left, ALL / 3, ALL);
    assert_in_range(charge.right, ALL / 3, ALL);
    assert_in_range(charge.running, ALL / 2, ALL);
    assert_true(charge.bleats > 0);
    const Outcome creep = go_at_flocks((DogInput){.effort = FULL_EFFORT, .creep = true}, 120);
    assert_in_range(creep.left + creep.right, 0, ALL / 6);
    assert_in_range(creep.running, 0, ALL / 6);
}

static void a_bark_travels_and_frightens_only_sheep_ahead(void **state) {
    (void)state;
    enum { AHEAD, BEHIND, BESIDE, TOO_FAR, FLOCK };
    Field *field = sketch_field((SketchPlan){open_field, 4, FLOCK, 1, 1});
    World *world = &field->world;
    put_dog(world, (Vec){300, 200}, RIGHT);
    put_sheep(world, AHEAD, (Vec){420, 230});
    put_sheep(world, BEHIND, (Vec){190, 200});
    put_sheep(world, BESIDE, (Vec){300, 90});
    put_sheep(world, TOO_FAR, (Vec){460, 140});
    play(world, (DogInput){.bark = true}, 5);
    assert_int_equal(world->sheep[AHEAD].fear, 0);
    play(world, (DogInput){0}, 15);
    assert_int_equal(world->sheep[AHEAD].gait, GAIT_RUN);
    assert_true(spot_of(&world->sheep[AHEAD]).x > 440);
    assert_int_equal(
        world->sheep[BEHIND].fear + world->sheep[BESIDE].fear + world->sheep[TOO_FAR].fear, 0);
    field_destroy(field);
}

static void a_cornered_sheep_faces_the_dog_then_breaks_out(void **state) {
    (void)state;
    for (int32_t distance = 0; distance <= 30; distance += 5) {
        Field *field = sketch_field((SketchPlan){open_field, 4, 1, 1, distance});
        World *world = &field->world;
        const Sheep *sheep = world->sheep;
        put_sheep(world, 0, (Vec){0, 0});
        put_dog(world, (Vec){distance, distance}, UP_LEFT);
        bool faced = false;
        for (int32_t step = 0; step < 3 * STEPS_PER_SECOND; step++) {
            play(world, (DogInput){.creep = distance < 15, .heading = UP_LEFT, .effort = step == 0},
                 1);
            faced |= sheep->cornered >= AT_BAY_STEPS && sheep->facing <= FACING_DOWN;
        }
        assert_true(faced || distance > 20);
        assert_true(vec_length(spot_of(sheep)) > 2 * TILE_SIZE);
        field_destroy(field);
    }
}

static void a_heap_of_sheep_spreads_out_and_comes_to_rest(void **state) {
    (void)state;
    Field *field = sketch_field((SketchPlan){open_field, 4, 40, 1, 1});
    World *world = &field->world;
    for (int32_t id = 0; id < 40; id++) {
        put_sheep(world, id, (Vec){500 + id % 7 * 3, 200 + id / 7 * 3});
    }
    play(world, (DogInput){0}, 10 * STEPS_PER_SECOND);
    assert_int_equal(pairs_within(world, 8), 0);
    for (int32_t id = 0; id < 40; id++) {
        assert_int_equal(world->sheep[id].velocity[0] | world->sheep[id].velocity[1], 0);
    }
    field_destroy(field);
}

static void sheep_work_in_the_far_corner_of_the_largest_field(void **state) {
    (void)state;
    static const char *const rows[] = {"F.", "Ds", NULL};
    enum { LAST = MAX_LEVEL_TILES * TILE_SIZE - SPRITE_SIZE };
    Field *field = sketch_field((SketchPlan){rows, MAX_LEVEL_TILES / 2, 3, 1, 1});
    World *world = &field->world;
    put_sheep(world, 0, (Vec){LAST, LAST});
    put_sheep(world, 1, (Vec){LAST - 20, LAST - 5});
    put_sheep(world, 2, (Vec){0, LAST});
    put_dog(world, (Vec){LAST - 60, LAST - 60}, HEADINGS / 8);
    play(world, (DogInput){.bark = true}, 20);
    assert_world_sound(world);
    assert_true(world->sheep[0].fear > ALARM_DRIVEN);
    assert_int_equal(world->sheep[2].fear, 0);
    field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wild_dogs_break_nothing),
        cmocka_unit_test(a_round_played_again_ends_the_same),
        cmocka_unit_test(a_calm_flock_mostly_stands_still_and_never_pens_itself),
        cmocka_unit_test(penned_sheep_walk_on_into_the_fold_and_settle),
        cmocka_unit_test(a_pressed_flock_bunches_and_moves_off_as_one),
        cmocka_unit_test(alarm_passes_down_a_line_of_sheep_and_ebbs),
        cmocka_unit_test(a_charge_splits_a_flock_and_creeping_does_not),
        cmocka_unit_test(a_bark_travels_and_frightens_only_sheep_ahead),
        cmocka_unit_test(a_cornered_sheep_faces_the_dog_then_breaks_out),
        cmocka_unit_test(a_heap_of_sheep_spreads_out_and_comes_to_rest),
        cmocka_unit_test(sheep_work_in_the_far_corner_of_the_largest_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
