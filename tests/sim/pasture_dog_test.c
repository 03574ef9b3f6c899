// How the Pasture dog runs, tires and gets past things.
#include "sim/pasture.h"
#include "sim/sketch.h"
#include "sim/tuning.h"
#include "support/check.h"

enum { RIGHT = 0, DOWN_RIGHT = HEADINGS / 8, UP_RIGHT = HEADINGS * 7 / 8 };

static Field *open_field(void) {
    static const char *const rows[] = {"D....", ".....", ".....", "s...F", NULL};
    return sketch_field((SketchPlan){rows, .scale = 24, .sheep = 1, .dogs = 1});
}

// How far it went, in pixels.
static Vec hold(Dog *dog, DogInput input, int32_t ticks, const Terrain *terrain) {
    const Vec before = dog->position;
    for (int32_t i = 0; i < ticks; i++) {
        pasture_move_dog(dog, input, &(Surroundings){.rules = RULES_PASTURE, .terrain = terrain});
        assert_true(terrain_fits(terrain, vec_to_pixels(dog->position)));
    }
    return vec_to_pixels(vec_sub(dog->position, before));
}

static Vec second_at_full_speed(DogInput input, const Terrain *terrain) {
    Dog dog = dog_at(RULES_PASTURE, (Vec){500, 500});
    hold(&dog, input, TICKS_PER_SECOND / 2, terrain);
    return hold(&dog, input, TICKS_PER_SECOND, terrain);
}

static void runs_as_fast_in_every_direction(void **state) {
    (void)state;
    Field *field = open_field();
    for (int32_t heading = 0; heading < HEADINGS; heading++) {
        const Vec way = second_at_full_speed(
            (DogInput){.heading = (uint8_t)heading, .effort = FULL_EFFORT}, &field->terrain);
        assert_in_range(vec_dot(way, way), 118 * 118, 122 * 122);
        assert_int_equal(heading_of(way), heading);
    }
    field_destroy(field);
}

static void has_a_pace_for_each_button_and_push_of_the_stick(void **state) {
    (void)state;
    Field *field = open_field();
    const Terrain *terrain = &field->terrain;
    assert_in_range(second_at_full_speed((DogInput){.effort = 3}, terrain).x, 50, 52);
    assert_in_range(
        second_at_full_speed((DogInput){.effort = FULL_EFFORT, .creep = true}, terrain).x, 39, 40);
    assert_in_range(
        second_at_full_speed((DogInput){.effort = FULL_EFFORT, .sprint = true}, terrain).x, 179,
        180);
    field_destroy(field);
}

static void gathers_speed_and_brakes_within_a_tile(void **state) {
    (void)state;
    Field *field = open_field();
    Dog *dog = &field->world.dogs[0];
    hold(dog, (DogInput){.effort = FULL_EFFORT}, 1, &field->terrain);
    assert_in_range(dog->velocity.x, 1, DOG_RUN_SPEED / 4);
    hold(dog, (DogInput){.effort = FULL_EFFORT}, 9, &field->terrain);
    assert_int_equal(dog->velocity.x, DOG_RUN_SPEED);
    assert_in_range(hold(dog, (DogInput){0}, 10, &field->terrain).x, 2, TILE_SIZE / 2);
    assert_true(vec_is_zero(dog->velocity));
    field_destroy(field);
}

static void a_sprint_winds_it_until_it_has_rested(void **state) {
    (void)state;
    Field *field = open_field();
    Dog *dog = &field->world.dogs[0];
    const DogInput sprint = {.effort = FULL_EFFORT, .sprint = true};
    hold(dog, sprint, DOG_STAMINA / DOG_SPRINT_COST + 10, &field->terrain);
    assert_true(dog->winded);
    assert_int_equal(dog->velocity.x, DOG_RUN_SPEED);
    hold(dog, (DogInput){0}, DOG_SECOND_WIND, &field->terrain);
    hold(dog, sprint, 20, &field->terrain);
    assert_int_equal(dog->velocity.x, DOG_SPRINT_SPEED);
    field_destroy(field);
}

static void slides_along_a_wall_and_bumps_only_head_on(void **state) {
    (void)state;
    Field *field = open_field();
    Dog dog = dog_at(RULES_PASTURE, (Vec){0, 0});
    const Vec way = hold(&dog, (DogInput){.heading = UP_RIGHT, .effort = FULL_EFFORT},
                         TICKS_PER_SECOND, &field->terrain);
    assert_true(way.x > 70);
    assert_int_equal(dog.bumps, 0);
    dog = dog_at(RULES_PASTURE, (Vec){0, 40});
    hold(&dog, (DogInput){.heading = HEADINGS * 3 / 4, .effort = FULL_EFFORT}, TICKS_PER_SECOND,
         &field->terrain);
    assert_int_equal(dog.bumps, 1);
    field_destroy(field);
}

static void slips_through_a_narrow_gap_that_it_half_misses(void **state) {
    (void)state;
    static const char *const rows[] = {"...#...s", "...#....", "D.......",
                                       "...#....", "...#...F", NULL};
    Field *field = sketch_field((SketchPlan){rows, .scale = 1, .sheep = 1, .dogs = 1});
    for (int32_t miss = -8; miss <= 8; miss++) {
        Dog dog = dog_at(RULES_PASTURE, (Vec){0, 2 * TILE_SIZE + miss});
        const DogInput run = {.heading = RIGHT, .effort = FULL_EFFORT};
        assert_true(hold(&dog, run, TICKS_PER_SECOND, &field->terrain).x > 4 * TILE_SIZE);
    }
    field_destroy(field);
}

// A shore that runs across the tiles is a staircase, and must feel like the slope that it shows.
static void runs_along_a_slanting_shore(void **state) {
    (void)state;
    static const char *const rows[] = {"D..#######", "....######", ".....#####",
                                       "......####", ".......###", "........##",
                                       ".........#", "s........F", NULL};
    Field *field = sketch_field((SketchPlan){rows, .scale = 1, .sheep = 1, .dogs = 1});
    for (int32_t heading = RIGHT; heading <= DOWN_RIGHT; heading++) {
        for (int32_t y = 0; y < TILE_SIZE; y++) {
            Dog dog = dog_at(RULES_PASTURE, (Vec){TILE_SIZE, y});
            const DogInput run = {.heading = (uint8_t)heading, .effort = FULL_EFFORT};
            assert_true(hold(&dog, run, 2 * TICKS_PER_SECOND, &field->terrain).x > 6 * TILE_SIZE);
        }
    }
    field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_as_fast_in_every_direction),
        cmocka_unit_test(has_a_pace_for_each_button_and_push_of_the_stick),
        cmocka_unit_test(gathers_speed_and_brakes_within_a_tile),
        cmocka_unit_test(a_sprint_winds_it_until_it_has_rested),
        cmocka_unit_test(slides_along_a_wall_and_bumps_only_head_on),
        cmocka_unit_test(slips_through_a_narrow_gap_that_it_half_misses),
        cmocka_unit_test(runs_along_a_slanting_shore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
