// What the shipped levels promise, so that an edit in Tiled cannot quietly spoil one.
#include "base/memory.h"
#include "level/level_file.h"
#include "support/check.h"
#include "support/field.h"

static const struct {
    const char *name;
    int32_t sheep, dogs;
    int32_t fold_tiles, drive_tiles; // the least room in the fold, and way to it for any sheep
} fields[] = {
    {"paddock", 50, 1, 100, 14},
    {"meadow", 200, 4, 400, 16},
    {"downs", 1000, 8, 2000, 40},
    {"stampede", 10000, 16, 15000, 45},
};

static void classic_is_the_original_field(void **state) {
    (void)state;
    static const char symbols[GROUND_COUNT] = ".~#f";
    static const char *const rows[] = {
        "~~~~~~~~~~~~", "~..........~", "~..........~", "~..####....~",
        "~..#fff....~", "~..#fff....~", "~..####....~", "~..........~",
        "~..........~", "~..........~", "~..........~", "~~~~~~~~~~~~",
    };
    Level level = require_level(" Classic");
    assert_true(level.rules == RULES_CLASSIC && level.width == 12 && level.height == 12);
    assert_true(level.sheep_count == 5 && level.intended_dogs == 1);
    assert_true(level.dog_start_count == 8 && level.flock_area_count == 0);
    for (int32_t i = 0; i < 12 * 12; i++) {
        assert_int_equal(symbols[level_ground(&level, i % 12, i / 12)], rows[i / 12][i % 12]);
    }
    for (int32_t k = 0; k < 8; k++) {
        assert_int_equal(level.dog_starts[k].x, 142 - 16 * (k % 4));
        assert_int_equal(level.dog_starts[k].y, 142 - 16 * (k / 4));
    }
    level_release(&level);
}

static bool is_solid(const Level *level, int32_t column, int32_t row) {
    return ground_is_solid(level_ground(level, column, row));
}

static void expect_roomy(const Level *level, const Terrain *terrain, int32_t fold_tiles) {
    int32_t fold = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const int32_t x = i % level->width;
        const int32_t y = i / level->width;
        const int32_t tile = terrain_index(terrain, (Vec){x * TILE_SIZE, y * TILE_SIZE});
        const bool narrow = (is_solid(level, x - 1, y) && is_solid(level, x + 1, y)) ||
                            (is_solid(level, x, y - 1) && is_solid(level, x, y + 1));
        if (narrow && terrain->fold_distance[tile] != WALK_UNREACHABLE) {
            fail_msg("%s has a gap one tile wide at (%d, %d)", level->title, x, y);
        }
        fold += level_ground(level, x, y) == GROUND_FOLD;
    }
    assert_true(fold >= fold_tiles);
}

static void expect_long_drive(Field *field, int32_t drive_tiles) {
    const World *world = field_start(field, 1, dog_set_first(MAX_DOGS));
    for (int32_t i = 0; i < world->sheep_count; i++) {
        const int32_t tile =
            terrain_index_under(&field->terrain, vec_to_pixels(world->sheep[i].position));
        assert_true(field->terrain.fold_distance[tile] >= drive_tiles * WALK_STRAIGHT);
    }
}

static void open_fields_are_roomy_and_need_herding(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        assert_string_equal(level_shipped_name(i + 1), fields[i].name);
        Field *field = field_create(require_level(fields[i].name));
        const Level *level = &field->level;
        assert_true(level->rules == RULES_PASTURE && level->dog_start_count == MAX_DOGS);
        assert_true(level->sheep_count == fields[i].sheep &&
                    level->intended_dogs == fields[i].dogs);
        expect_roomy(level, &field->terrain, fields[i].fold_tiles);
        expect_long_drive(field, fields[i].drive_tiles);
        field_destroy(field);
    }
}

static void the_next_level_stays_in_its_group(void **state) {
    (void)state;
    assert_string_equal(level_after("classic"), "classic");
    assert_string_equal(level_after("Paddock "), "meadow");
    assert_string_equal(level_after("stampede"), "paddock");
    assert_string_equal(level_after("dawn"), "orchard");
    assert_string_equal(level_after("drove"), "dawn");
    assert_null(level_after("my.tmj"));
    assert_int_equal(level_group("downs"), LEVEL_GROUP_OPEN_FIELDS);
    assert_int_equal(level_group("my.tmj"), LEVEL_GROUP_CUSTOM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_is_the_original_field),
        cmocka_unit_test(open_fields_are_roomy_and_need_herding),
        cmocka_unit_test(the_next_level_stays_in_its_group),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
