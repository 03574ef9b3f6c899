// The Classic rules that the traces in classic/ do not show.
#include "sim/classic.h"
#include "sim/classic_field.h"
#include "support/check.h"

#define NOTHING ((DogInput){0})
#define BARK ((DogInput){.bark = true})
#define PRESS(facing) ((DogInput){.heading = (facing)*HEADINGS / 4, .effort = FULL_EFFORT})

#define assert_at(animal, expected_x, expected_y)                                                  \
    do {                                                                                           \
        assert_int_equal((animal).position.x, (expected_x)*SUBPIXELS);                             \
        assert_int_equal((animal).position.y, (expected_y)*SUBPIXELS);                             \
    } while (0)

static void tap(World *world, DogInput first, DogInput second, DogInput third) {
    world_tick(world, (DogInput[MAX_DOGS]){first});
    world_tick(world, (DogInput[MAX_DOGS]){second});
    world_tick(world, (DogInput[MAX_DOGS]){third});
}

static void wait_steps(World *world, int32_t steps) {
    for (int32_t i = 0; i < steps; i++) {
        hold_for_step(world, (DogInput[MAX_DOGS]){{0}});
    }
}

static void put_sheep(World *world, int32_t index, int32_t x, int32_t y) {
    world->sheep[index].position = vec_to_subpixels((Vec){x, y});
}

// One dog at (142, 142), and one sheep well away from it.
static int set_up(void **state) {
    *state = classic_field(1, 12, 12);
    put_sheep(field_start(*state, 1, dog_set_of(0)), 0, 140, 40);
    return 0;
}

static int tear_down(void **state) {
    field_destroy(*state);
    return 0;
}

static World *world_of(void **state) {
    return &((Field *)*state)->world;
}

static void a_step_takes_the_latest_direction(void **state) {
    World *world = world_of(state);
    tap(world, PRESS(FACING_LEFT), PRESS(FACING_UP), NOTHING);
    assert_at(world->dogs[0], 142, 141);
    assert_int_equal(world->dogs[0].facing, FACING_UP);
}

static void a_short_tap_moves_one_pixel(void **state) {
    World *world = world_of(state);
    tap(world, PRESS(FACING_RIGHT), NOTHING, NOTHING);
    wait_steps(world, 3);
    assert_at(world->dogs[0], 143, 142);
    assert_int_equal(world->dogs[0].gait, GAIT_STAND);
}

static void a_stick_gives_the_nearest_direction_at_one_pace(void **state) {
    World *world = world_of(state);
    const DogInput nearly_down = {.heading = HEADINGS / 4 - 5, .effort = 1, .sprint = true};
    tap(world, nearly_down, nearly_down, nearly_down);
    assert_at(world->dogs[0], 142, 143);
}

static void two_quick_barks_both_sound(void **state) {
    World *world = world_of(state);
    tap(world, BARK, NOTHING, BARK);
    static const int32_t heard[] = {1, 1, 2, 2, 2, 2};
    for (size_t i = 0; i < COUNT_OF(heard); i++) {
        assert_int_equal(world->dogs[0].barks, heard[i]);
        wait_steps(world, 1);
    }
}

static void fear_stays_within_its_range(void **state) {
    World *world = world_of(state);
    const Sheep *sheep = &world->sheep[0];
    int32_t least = INT32_MAX;
    int32_t most = 0;
    for (int32_t step = 0; step < 400; step++) {
        tap(world, step < 10 && step % 2 == 0 ? BARK : NOTHING, NOTHING, NOTHING);
        least = min32(least, sheep->fear);
        most = max32(most, sheep->fear);
    }
    assert_int_equal(least, sheep->timidity);
    assert_int_equal(most, sheep->timidity + 10);
}

static void a_late_dog_takes_the_nearest_free_spot(void **state) {
    World *world = world_of(state);
    world_add_dog(world, 5);
    assert_at(world->dogs[5], 126, 126);

    put_sheep(world, 0, 126, 142); // on its start: four spots tie, and the topmost wins
    world_add_dog(world, 1);
    assert_at(world->dogs[1], 126, 131);

    put_sheep(world, 0, 110, 142 - 1); // now the one below is nearer
    world_add_dog(world, 2);
    assert_at(world->dogs[2], 110, 152);
    assert_int_equal(world->dogs[2].facing, FACING_LEFT);
}

static void a_late_dog_goes_left_on_a_level_tie(void **state) {
    (void)state;
    Field *field = classic_field(2, 12, 12);
    World *world = field_start(field, 1, dog_set_of(0));
    put_sheep(world, 0, 126, 142 - 6);
    put_sheep(world, 1, 126, 142 + 6);
    world_add_dog(world, 1);
    assert_at(world->dogs[1], 115, 142);
    field_destroy(field);
}

static void the_round_waits_for_a_dog(void **state) {
    World *world = world_of(state);
    wait_steps(world, 5);
    world_remove_dog(world, 0);
    const uint64_t hash = world_hash(world);
    wait_steps(world, 40);
    assert_true(world_hash(world) == hash);

    world_add_dog(world, 3);
    wait_steps(world, 1);
    assert_int_equal(world->tick, 6 * TICKS_PER_STEP);
}

static void the_last_pixel_into_the_fold_wins_and_the_sheep_stays(void **state) {
    World *world = world_of(state);
    put_sheep(world, 0, 99, 70);
    world->sheep[0].timidity = 10;
    world->dogs[0].position = vec_to_subpixels((Vec){130, 70});
    wait_steps(world, CLASSIC_SHEEP_PACE);
    assert_false(world_won(world));
    wait_steps(world, 1);
    assert_true(world_won(world));
    assert_at(world->sheep[0], 97, 70);

    world->dogs[0].position = vec_to_subpixels((Vec){70, 70});
    wait_steps(world, 10 * CLASSIC_SHEEP_PACE);
    assert_int_equal(world->sheep[0].position.x, 97 * SUBPIXELS);
}

static void a_sheep_flees_the_right_way_on_the_largest_field(void **state) {
    (void)state;
    Field *field = classic_field(1, MAX_LEVEL_TILES, MAX_LEVEL_TILES);
    World *world = field_start(field, 1, dog_set_of(0));
    world->sheep[0].timidity = 19;
    for (int32_t x = 1000; x < 8000; x += 500) {
        put_sheep(world, 0, x, 200);
        wait_steps(world, CLASSIC_SHEEP_PACE);
        assert_at(world->sheep[0], x + 1, 200);
    }
    field_destroy(field);
}

static void the_bottom_edge_goes_by_the_height(void **state) {
    (void)state;
    Field *field = classic_field(1, 12, 20);
    World *world = field_start(field, 1, dog_set_of(0));
    put_sheep(world, 0, 16, 16);
    for (int32_t step = 0; step < 200; step++) {
        tap(world, PRESS(FACING_DOWN), NOTHING, NOTHING);
    }
    assert_at(world->dogs[0], 142, 20 * TILE_SIZE - SPRITE_SIZE);
    field_destroy(field);
}

static void a_seed_counts_modulo_two_to_the_48th(void **state) {
    Field *field = *state;
    const uint64_t hash = world_hash(field_start(field, -1, dog_set_of(0)));
    assert_true(world_hash(field_start(field, INT64_MAX, dog_set_of(0))) == hash);
    assert_true(world_hash(field_start(field, INT64_MAX >> 16, dog_set_of(0))) != hash);
}

static void a_flock_that_does_not_fit_is_reported(void **state) {
    (void)state;
    Field *field = classic_field(MAX_CLASSIC_SHEEP, 12, 12);
    Problem problem;
    assert_false(world_start(&field->world, 1, dog_set_of(0), &problem));
    assert_contains(problem.text, "200 sheep do not fit");
    field_destroy(field);
}

#define ON_THE_FIELD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_FIELD(a_step_takes_the_latest_direction),
        ON_THE_FIELD(a_short_tap_moves_one_pixel),
        ON_THE_FIELD(a_stick_gives_the_nearest_direction_at_one_pace),
        ON_THE_FIELD(two_quick_barks_both_sound),
        ON_THE_FIELD(fear_stays_within_its_range),
        ON_THE_FIELD(a_late_dog_takes_the_nearest_free_spot),
        cmocka_unit_test(a_late_dog_goes_left_on_a_level_tie),
        ON_THE_FIELD(the_round_waits_for_a_dog),
        ON_THE_FIELD(the_last_pixel_into_the_fold_wins_and_the_sheep_stays),
        cmocka_unit_test(a_sheep_flees_the_right_way_on_the_largest_field),
        cmocka_unit_test(the_bottom_edge_goes_by_the_height),
        ON_THE_FIELD(a_seed_counts_modulo_two_to_the_48th),
        cmocka_unit_test(a_flock_that_does_not_fit_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
