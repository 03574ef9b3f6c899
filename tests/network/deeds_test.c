// What the results credit each dog with.
#include "support/check.h"
#include "support/rig.h"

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

static void a_friend_who_takes_over_a_computer_dog_starts_from_nothing(void **state) {
    (void)state;
    Rig *rig = rig_create("latch", 5, NULL);
    rig_join(rig, HOME_LINK);
    rig_run(rig, 15 * SECOND);
    const Deeds *deeds = rig_room(rig)->round.scorer.deeds;
    assert_true(deeds[0].tiles_run > 10 && deeds[1].tiles_run > 10);
    assert_int_equal(seat_dog(rig_enter(rig, (NetplaySettings){0})), 1);
    assert_true(deeds[0].tiles_run > 10 && deeds[1].tiles_run < 5);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheep_counts_for_the_nearest_dog_that_is_herding),
        cmocka_unit_test(a_friend_who_takes_over_a_computer_dog_starts_from_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
