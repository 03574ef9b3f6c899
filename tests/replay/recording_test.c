#include "replay/rerun.h"
#include "replay/take.h"
#include "support/check.h"

static const DogInput standing[MAX_DOGS] = {{0}};

static bool count_frame(void *context, int32_t step, const Frame *frame, Problem *problem) {
    (void)frame;
    int32_t *count = context;
    return step == (*count)++ || FAIL(problem, "step %d came out of turn", step);
}

// Every rerun ends by comparing the world's hash with the live one's.
static void assert_reruns(Take *take) {
    recording_finish(&take->recording, &take->world);
    int32_t frames = 0;
    Problem problem = {""};
    rerun(&take->level, &take->recording, count_frame, &frames, &problem);
    assert_string_equal(problem.text, "");
    assert_int_equal(frames, take->world.tick / TICKS_PER_STEP + 1);
}

static void tick_at_random(Take *take, Random *random) {
    DogInput inputs[MAX_DOGS] = {{0}};
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const int32_t buttons = random_below(random, 64);
        inputs[k] = (DogInput){(uint8_t)random_below(random, HEADINGS), buttons & FULL_EFFORT,
                               (buttons & 8) != 0, (buttons & 16) != 0, (buttons & 32) != 0};
    }
    take_tick(take, inputs);
}

static void any_inputs_comings_and_goings_play_again_the_same(void **state) {
    (void)state;
    static const char *const levels[] = {"classic", "paddock"};
    for (int32_t i = 0; i < 2; i++) {
        Take *take = take_start(levels[i], 2, -5);
        Random random = random_seeded(i);
        for (int32_t turn = 0; turn < 1000; turn++) {
            const int32_t dog = random_below(&random, 60);
            if (dog < 3 && dog_set_has(take->world.present, dog)) {
                take_remove_dog(take, dog);
            } else if (dog < 3) {
                take_add_dog(take, dog, "Fly", false);
            }
            tick_at_random(take, &random);
        }
        assert_true(take->world.tick > 500);
        assert_true(take->world.tick < 1000); // at times the field was empty, and the round waited
        assert_reruns(take);
        take_destroy(take);
    }
}

static void a_held_input_costs_a_few_bytes_a_second(void **state) {
    (void)state;
    Take *take = take_start("classic", 4, 1);
    for (int32_t tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        take_tick(take, standing);
    }
    assert_true(take->recording.log.size < 60 * 6);
    assert_reruns(take);
    take_destroy(take);
}

static void it_knows_who_had_each_dog_and_the_most_at_once(void **state) {
    (void)state;
    Take *take = take_start("paddock", 2, 1);
    Recording *recording = &take->recording;
    take_step(take);
    take_remove_dog(take, 1);
    take_add_dog(take, 5, "Ada\n", false);
    recording_tag_dog(recording, 5, "Ada", 6, false);
    assert_int_equal(recording->role_count, 3);
    assert_int_equal(recording->most_dogs, 2);
    assert_false(recording->had_computer);
    take_step(take);
    take_add_dog(take, 1, "Moss", true);
    take_remove_dog(take, 1);
    assert_int_equal(recording->most_dogs, 3);
    assert_true(recording->had_computer);
    assert_string_equal(recording_tag_at(recording, 1, 5)->name, "Dog 1");
    assert_string_equal(recording_tag_at(recording, 1, 6)->name, "Moss");
    assert_null(recording_tag_at(recording, 5, 2));
    take_destroy(take);
}

static void nothing_counts_after_the_finish(void **state) {
    (void)state;
    Take *take = take_start("paddock", 1, 1);
    take_finish(take, 10);
    const Recording finished = take->recording;
    take_add_dog(take, 1, "Late", true);
    take_step(take);
    assert_int_equal(take->recording.ticks, finished.ticks);
    assert_int_equal(take->recording.log.size, finished.log.size);
    assert_int_equal(take->recording.most_dogs, 1);
    assert_false(take->recording.had_computer);
    take_destroy(take);
}

static void a_restless_round_overflows_and_still_counts(void **state) {
    (void)state;
    Take *take = take_start("classic", 1, 1);
    Random random = random_seeded(1);
    while (!take->recording.overflowed) {
        assert_true(take->recording.log.size <= RECORDED_BYTES_PER_DOG);
        tick_at_random(take, &random);
    }
    assert_true(take->world.tick > 14 * 60 * TICKS_PER_SECOND);
    take_add_dog(take, 1, "Moss", true);
    take_tick(take, standing);
    assert_int_equal(take->recording.log.capacity, 0);
    assert_int_equal(take->recording.ticks, take->world.tick);
    assert_int_equal(take->recording.most_dogs, 2);
    assert_true(take->recording.had_computer);
    take_destroy(take);
}

static void a_round_of_over_an_hour_overflows(void **state) {
    (void)state;
    Take *take = take_start("classic", 1, 1);
    take->world.tick = take->recording.ticks = MAX_RECORDED_TICKS - 1;
    take_tick(take, standing);
    assert_false(take->recording.overflowed);
    take_tick(take, standing);
    assert_true(take->recording.overflowed);
    take_destroy(take);
}

static void one_that_many_pass_through_only_stops_naming_them(void **state) {
    (void)state;
    Recording recording = recording_start(1, 1);
    for (int32_t i = 0; i <= MAX_ROLES; i++) {
        recording_tag_dog(&recording, 0, i % 2 == 0 ? "Ada" : "Ben", 0, false);
    }
    assert_false(recording.overflowed);
    assert_int_equal(recording.role_count, MAX_ROLES);
    recording_release(&recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_inputs_comings_and_goings_play_again_the_same),
        cmocka_unit_test(a_held_input_costs_a_few_bytes_a_second),
        cmocka_unit_test(it_knows_who_had_each_dog_and_the_most_at_once),
        cmocka_unit_test(nothing_counts_after_the_finish),
        cmocka_unit_test(a_restless_round_overflows_and_still_counts),
        cmocka_unit_test(a_round_of_over_an_hour_overflows),
        cmocka_unit_test(one_that_many_pass_through_only_stops_naming_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
