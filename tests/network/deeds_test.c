// Which dog the results credit with a sheep.
#include "server/deeds.h"
#include "support/check.h"

enum { BY_THE_GATE, FAR_BEHIND };

// Both dogs run, and then stand still for so long before a sheep is penned.
static int32_t dog_credited(int32_t near_seconds, int32_t far_seconds) {
    SheepSprite sheep = {100, 100, 0};
    Frame frame = {.present = dog_set_first(2),
                   .dogs = {[BY_THE_GATE] = {.x = 110, 100}, [FAR_BEHIND] = {.x = 300, 100}},
                   .sheep_count = 1,
                   .sheep = &sheep};
    Scorer scorer = {0};
    for (int32_t left = 60 * STEPS_PER_SECOND; left > 0; left--) {
        frame.dogs[BY_THE_GATE].y ^= left > near_seconds * STEPS_PER_SECOND;
        frame.dogs[FAR_BEHIND].y ^= left > far_seconds * STEPS_PER_SECOND;
        scorer_watch(&scorer, &frame);
    }
    sheep.look = LOOK_PENNED;
    frame.penned = 1;
    scorer_watch(&scorer, &frame);
    assert_int_equal(scorer.deeds[BY_THE_GATE].penned + scorer.deeds[FAR_BEHIND].penned, 1);
    return scorer.deeds[BY_THE_GATE].penned == 1 ? BY_THE_GATE : FAR_BEHIND;
}

static void a_sheep_counts_for_the_nearest_dog_that_is_herding(void **state) {
    (void)state;
    assert_int_equal(dog_credited(0, 0), BY_THE_GATE);
    assert_int_equal(dog_credited(5, 0), BY_THE_GATE);
    assert_int_equal(dog_credited(30, 5), FAR_BEHIND);
    assert_int_equal(dog_credited(30, 30), BY_THE_GATE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheep_counts_for_the_nearest_dog_that_is_herding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
