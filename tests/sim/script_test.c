// Scripts as people save them, and as they get them wrong.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "level/expect_problem.h"
#include "script/script.h"
#include "sim/geometry.h"

static bool load_bytes(const char *bytes, size_t size, Script *script, Problem *problem) {
    char path[] = "/tmp/sheepdog-script-XXXXXX";
    const int file = mkstemp(path);
    assert_int_equal(write(file, bytes, size), size);
    close(file);
    const bool loaded = script_load(path, script, problem);
    unlink(path);
    return loaded;
}

static Script load(const char *text) {
    Script script = {0};
    Problem problem;
    if (!load_bytes(text, strlen(text), &script, &problem)) {
        fail_msg("%s", problem.text);
    }
    return script;
}

static void each_line_lasts_its_steps(void **state) {
    (void)state;
    Script script = load("2 U R\n0 L L\n1 - DL+\n1 D~ -\n");
    assert_true(script.dog_count == 2 && script.step_count == 4);
    const DogInput up = script_input(&script, 0, 2 * TICKS_PER_STEP - 1);
    assert_true(up.heading == FACING_UP * HEADINGS / 4 && up.effort == FULL_EFFORT);
    assert_int_equal(script_input(&script, 0, 2 * TICKS_PER_STEP).effort, 0);
    const DogInput slanting = script_input(&script, 1, 2 * TICKS_PER_STEP);
    assert_true(slanting.heading == 3 * HEADINGS / 8 && slanting.sprint && !slanting.creep);
    assert_true(script_input(&script, 0, 4 * TICKS_PER_STEP - 1).creep);
    assert_int_equal(script_input(&script, 0, 4 * TICKS_PER_STEP).effort, 0);
    assert_int_equal(script_input(&script, 2, 0).effort, 0);
    script_release(&script);
}

static void a_held_bark_is_one_press(void **state) {
    (void)state;
    Script script = load("2 U!\n0 -\n1 L!\n1 -\n1 -!\n");
    for (int32_t tick = 0; tick < 6 * TICKS_PER_STEP; tick++) {
        assert_int_equal(script_input(&script, 0, tick).bark,
                         tick == 0 || tick == 4 * TICKS_PER_STEP);
    }
    script_release(&script);
}

static void the_way_it_was_saved_makes_no_difference(void **state) {
    (void)state;
    static const char *const saved[] = {
        "20 U -\r\n3 R! L\r\n", "20 U -\r3 R! L\r", "\357\273\27720 U -\n3 R! L\n",
        "20\tU\t-\n3\tR!\tL",   "20 u -\n3 r! l\n", "\n  020  U - \n \t\r\n\n3 R! L\t\n\n",
    };
    Script clean = load("20 U -\n3 R! L\n");
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        Script script = load(saved[i]);
        assert_true(script.dog_count == 2 && script.line_count == 2);
        assert_memory_equal(script.line_ends, clean.line_ends, 2 * sizeof *clean.line_ends);
        assert_memory_equal(script.held, clean.held, 4 * sizeof *clean.held);
        script_release(&script);
    }
    script_release(&clean);
}

static void a_broken_script_names_the_line_and_the_cause(void **state) {
    (void)state;
    static const char *const broken[][2] = {
        {"1 U\r\n\r\n2 X\r\n", "line 3: \"X\" is not a move"},
        {"1 UD", "line 1: \"UD\" is not a move"},
        {"1 UU", "line 1: \"UU\" is not a move"},
        {"1 -U", "line 1: \"-U\" is not a move"},
        {"1 U !", "line 1: \"!\" is not a move"},
        {"1 U\nU", "line 2: it must begin with a number"},
        {"-1 U", "line 1: it must begin with a number"},
        {"1.5 U", "line 1: it must begin with a number"},
        {"1 U\n5\n1 U", "line 2: it needs a move"},
        {"1 U U U U U U U U U U U U U U U U U", "line 1: it needs a move for each of 1 to 16"},
        {"0 U\n1 U D", "line 2: the number of moves is 2, but on the lines above it is 1"},
        {"1 U\n99999999999999999999999 U", "line 2: the script runs past the limit"},
        {" \n\n", "it has no moves"},
    };
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        Script script;
        Problem problem;
        expect_problem(script_parse(broken[i][0], &script, &problem), &problem, broken[i][1]);
    }
}

static void a_file_that_cannot_be_read_is_named(void **state) {
    (void)state;
    static const char utf16[] = "\377\3761\0 \0U\0";
    Script script;
    Problem problem;
    expect_problem(load_bytes(utf16, sizeof utf16 - 1, &script, &problem), &problem,
                   "save it as UTF-8");
    expect_problem(script_load("absent.script", &script, &problem), &problem,
                   "absent.script: cannot open it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_lasts_its_steps),
        cmocka_unit_test(a_held_bark_is_one_press),
        cmocka_unit_test(the_way_it_was_saved_makes_no_difference),
        cmocka_unit_test(a_broken_script_names_the_line_and_the_cause),
        cmocka_unit_test(a_file_that_cannot_be_read_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
