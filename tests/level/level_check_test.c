// Levels that no map could give, as a hostile server might send them.
#include <stdlib.h>

#include "base/memory.h"
#include "expect_problem.h"
#include "level/level_check.h"
#include "level/level_file.h"

static int load_yard(void **state) {
    Problem problem;
    *state = allocate(1, sizeof(Level));
    return level_load("maps/plain.tmj", *state, &problem) ? 0 : -1;
}

static int release_yard(void **state) {
    level_release(*state);
    free(*state);
    return 0;
}

static void expect_refused(const Level *level, const char *words) {
    Problem problem;
    expect_problem(level_check(level, &problem), &problem, words);
}

static void numbers_out_of_range_are_refused(void **state) {
    Level level;
    const struct {
        int32_t *field;
        int32_t too_low, too_high;
        const char *problem;
    } fields[] = {
        {&level.width, 0, MAX_LEVEL_TILES + 1, "the width"},
        {&level.height, 0, MAX_LEVEL_TILES + 1, "the height"},
        {&level.sheep_count, 0, MAX_SHEEP + 1, "the number of sheep"},
        {&level.intended_dogs, 0, MAX_DOGS + 1, "the number of dogs"},
        {&level.dog_start_count, 0, MAX_DOGS + 1, "the number of dog starts"},
        {&level.flock_area_count, -1, MAX_FLOCK_AREAS + 1, "the number of flock areas"},
        {&level.dog_starts[1].x, -1, 146, "dog start 2, at pixel"},
        {&level.dog_starts[1].y, -1, 98, "dog start 2, at pixel"},
        {&level.flock_areas[0].x, -1, 113, "flock area 1, at pixel"},
        {&level.flock_areas[0].y, -1, 49, "flock area 1, at pixel"},
        {&level.flock_areas[0].width, 0, 129, "flock area 1, at pixel"},
        {&level.flock_areas[0].height, 0, 97, "flock area 1, at pixel"},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const int32_t values[] = {INT32_MIN, fields[i].too_low, fields[i].too_high, INT32_MAX};
        for (size_t v = 0; v < COUNT_OF(values); v++) {
            level = *(Level *)*state;
            *fields[i].field = values[v];
            expect_refused(&level, fields[i].problem);
        }
    }
}

static void each_rule_set_has_its_own_limits(void **state) {
    Level *level = *state;
    level->rules = RULES_COUNT;
    expect_refused(level, "the rules");
    level->rules = RULES_CLASSIC;
    level->intended_dogs = MAX_CLASSIC_DOGS + 1;
    expect_refused(level, "the number of dogs must be from 1 to 8");
    level->intended_dogs = 1;
    level->sheep_count = 9;
    expect_refused(level, "is too small");
    level->sheep_count = 8;
    Problem problem;
    assert_true(level_check(level, &problem));
}

static void a_title_must_be_safe_to_show(void **state) {
    Level *level = *state;
    level->title[3] = '\x1B';
    expect_refused(level, "the title");
    memset(level->title, 'a', sizeof level->title);
    expect_refused(level, "the title");
}

static void ground_must_be_known_and_include_a_fold(void **state) {
    Level *level = *state;
    level->ground[69] = GROUND_COUNT;
    expect_refused(level, "tile (9, 6) is no known kind of ground");
    memset(level->ground, GROUND_GRASS, 70);
    expect_refused(level, "there is no fold");
    memset(level->ground, GROUND_FOLD, 70);
    level->flock_area_count = 0;
    expect_refused(level, "the field is too small");
}

static void dogs_and_sheep_must_start_with_a_way_to_the_fold(void **state) {
    Level *level = *state;
    level->flock_areas[0] = (Box){96, 32, 48, 32};
    expect_refused(level, "flock area 1, at tile (6, 2), has no open ground");
    level->dog_starts[1] = (Vec){18, 66};
    expect_refused(level, "dog start 2 overlaps the rock at tile (2, 5)");
    // Tiles that meet only at a corner leave no way through.
    level->dog_starts[1] = (Vec){16, 80};
    level->ground[4 * 10 + 1] = GROUND_HEDGE;
    expect_refused(level, "cannot be reached from dog start 2, at tile (1, 5)");
}

static void the_largest_level_passes(void **state) {
    Level *level = *state;
    free(level->ground);
    level->width = level->height = MAX_LEVEL_TILES;
    level->sheep_count = MAX_SHEEP;
    level->ground = allocate(MAX_LEVEL_TILES, MAX_LEVEL_TILES);
    memset(&level->ground[MAX_LEVEL_TILES * MAX_LEVEL_TILES - MAX_SHEEP], GROUND_FOLD, MAX_SHEEP);
    Problem problem;
    assert_true(level_check(level, &problem));
}

#define YARD_TEST(test) cmocka_unit_test_setup_teardown(test, load_yard, release_yard)

int main(void) {
    const struct CMUnitTest tests[] = {
        YARD_TEST(numbers_out_of_range_are_refused),
        YARD_TEST(each_rule_set_has_its_own_limits),
        YARD_TEST(a_title_must_be_safe_to_show),
        YARD_TEST(ground_must_be_known_and_include_a_fold),
        YARD_TEST(dogs_and_sheep_must_start_with_a_way_to_the_fold),
        YARD_TEST(the_largest_level_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
