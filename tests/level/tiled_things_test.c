// Things, triggers, prompts and goals, from a map and through a packed level.
#include <stdlib.h>

#include "base/memory.h"
#include "edited_map.h"
#include "expect_problem.h"
#include "protocol/level_packing.h"

static void expect_box(Box box, Box expected) {
    assert_memory_equal(&box, &expected, sizeof box);
}

static void expect_the_things(const Level *level) {
    const Placement *things = level->things;
    assert_true(level->thing_count == 6 && level->prop_count == 6);
    assert_true(things[0].kind == KIND_PLATE && things[1].kind == KIND_GATE);
    assert_true(things[0].link > 0 && things[0].link == things[1].link);
    expect_box(things[0].box, (Box){288, 28, 24, 24});
    expect_box(things[2].box, (Box){352, 288, 16, 48});
    assert_int_equal(level->props[things[3].link].kind, KIND_CAVE);
    assert_true(things[3].trigger.kind == TRIGGER_TIME && things[3].trigger.amount == 40);
    assert_true(things[3].rest == 100 && things[4].rest == 0);
    expect_box(things[4].trigger.area, (Box){416, 0, 32, 416});
    assert_true(things[5].facing == FACING_LEFT && things[5].trigger.amount == 80);
}

static void expect_the_farm(const Level *level) {
    expect_the_things(level);
    assert_true(level->black_sheep == 10 && level->spare_sheep == 28);
    assert_true(level->night && level->needs_partner && level->prompt_count == 3);
    assert_string_equal(level->prompts[0].text, "Hold the gate open");
    assert_true(level->prompts[0].steps == 100 && level->prompts[1].trigger.kind == TRIGGER_AREA);
    assert_int_equal(level->prompts[2].trigger.kind, TRIGGER_PENNED);
    assert_int_equal(level_medal(level, 1200), MEDAL_GOLD);
    assert_int_equal(level_medal(level, 1201), MEDAL_SILVER);
    assert_int_equal(level_medal(level, 3010), MEDAL_BRONZE);
    assert_int_equal(level_medal(level, 3011), MEDAL_NONE);
}

static void every_way_of_typing_gives_the_same_farm(void **state) {
    (void)state;
    static const Edit edits[] = {
        {"farm.tmj", "\"wolf\"", "\" WOLF \"", NULL},
        {"farm.tmj", "\"North Gate\"", "4", NULL},
        {"farm.tmj", "{\"name\":\"gate\",\"value\":\"North Gate\"}", "", NULL},
        {"farm.tmj", "\"value\":\"ford\"", "\"value\":15", NULL},
        {"farm.tmj", "black sheep", "Black_Sheep", NULL},
        {"farm.tmj", "\"1:00\"", "\" 60 \"", NULL},
        {"farm.tmj", "\"Yes\"", "1", NULL},
        {"farm.tmj", "Hold the gate open", "Hold the\\r\\ngate\\topen\\n", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Level level;
        Problem problem;
        assert_true(load_edited(edits[i], &level, &problem));
        expect_the_farm(&level);
        size_t size = 0;
        uint8_t *packed = level_pack(&level, &size);
        level_release(&level);
        assert_true(level_unpack((Bytes){packed, size}, &level, &problem));
        expect_the_farm(&level);
        level_release(&level);
        free(packed);
    }
}

static void wolves_leave_a_quarter_to_spare_unless_the_map_says(void **state) {
    (void)state;
    Level level;
    Problem problem;
    assert_true(load_edited((Edit){"farm.tmj", "\"save\"", "\"note\"", NULL}, &level, &problem));
    assert_int_equal(level.spare_sheep, 10);
    level_release(&level);
}

static void a_broken_thing_is_told_the_place_and_the_cause(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"North Gate", "South Gate",
         "layer \"Things\": object 3 at pixel (300, 40): its \"gate\" is \"South Gate\", and no "
         "gate"},
        {"\"plate\"", "\"tree\"", "the gate at tile (22, 8): nothing opens it"},
        {"\"cave\"", "\"boulder\"", "object 6 at pixel (100, 60): a wolf needs a cave"},
        {"\"Ford\"", "\"Brook\"", "its \"area\" is \"ford\", and no object"},
        {"\"rest\",\"value\":5", "\"penned\",\"value\":5", "it can wait for only one of"},
        {"\"penned\",\"value\":1", "\"penned\",\"value\":41",
         "\"penned\" must be a whole number from 1 to 40"},
        {"0:04", "soon", "\"after\" must be a time"},
        {"Left", "west", "\"direction\" must be right, down, left or up, not \"west\""},
        {"Good dog", " ", "a prompt needs a property \"text\""},
        {"\"cart\"", "\"howl\"",
         "to one of dog, flock, area, prompt, tree, boulder, barn, cave, bridge, gate, plate, "
         "bramble, wolf, cart"},
        {"\"x\":150", "\"x\":700", "the tree at tile (43, 10): it is off the map"},
        {"\"x\":100,\"y\":290", "\"x\":40,\"y\":264", "dog start 1 overlaps the boulder"},
        {"\"x\":96,\"y\":28", "\"x\":96,\"y\":90", "the mouth of the cave at tile (5, 7)"},
        {"\"x\":300,\"y\":40", "\"x\":360,\"y\":40", "the plate at tile (22, 2) is not on open"},
        {",11", ",1", "there is no black fold"},
        {"\"1:00\"", "100", "\"silver\" must not be a shorter time than \"gold\""},
        {"\"Yes\"", "\"maybe\"", "\"partner\" must be true or false"},
        {"\"save\",\"value\":12", "\"save\",\"value\":41", "\"save\" must be a whole number"},
        {"\"night\",\"value\":true", "\"country\",\"value\":\"Mars\"",
         "dales, highland, not \"Mars\""},
        {"\"night\",\"value\":true", "\"sky\",\"value\":\"night\"", "sunset, not \"night\""},
        {"\"night\",\"value\":true", "\"rules\",\"value\":\"classic\"",
         "Classic rules have no ford"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        Problem problem;
        const Edit edit = {"farm.tmj", cases[i][0], cases[i][1], cases[i][2]};
        expect_problem(load_edited(edit, &level, &problem), &problem, edit.problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_typing_gives_the_same_farm),
        cmocka_unit_test(wolves_leave_a_quarter_to_spare_unless_the_map_says),
        cmocka_unit_test(a_broken_thing_is_told_the_place_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
