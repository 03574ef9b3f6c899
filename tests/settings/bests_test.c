// A player's best times and medals, from one run to the next.
#include <stdlib.h>

#include "settings/bests.h"
#include "support/check.h"
#include "support/scratch.h"

static Bests *open_and_wait(const Path *folder) {
    Bests *bests = bests_open(folder->text);
    for (int32_t tries = 0; !bests_update(bests); tries++) {
        assert_true(tries < 10000);
        os_sleep(MILLISECOND);
    }
    return bests;
}

static void the_better_time_and_medal_are_kept(void **state) {
    (void)state;
    const Path folder = scratch_make();
    Bests *bests = open_and_wait(&folder);
    assert_false(records_exist(folder.text));
    bests_note_win(bests, "dawn", (PersonalBest){40 * SECOND, MEDAL_SILVER});
    bests_note_win(bests, "Dawn", (PersonalBest){50 * SECOND, MEDAL_BRONZE});
    bests_note_win(bests, "my-own.tmj", (PersonalBest){SECOND, MEDAL_GOLD});
    for (int32_t run = 0; run < 2; run++) {
        assert_int_equal(bests_on(bests, "dawn").time, 40 * SECOND);
        assert_int_equal(bests_on(bests, "dawn").medal, MEDAL_SILVER);
        assert_int_equal(bests_on(bests, "orchard").time, 0);
        assert_int_equal(bests_on(bests, "my-own.tmj").time, 0);
        bests_close(bests);
        bests = open_and_wait(&folder);
    }
    bests_close(bests);
    scratch_remove(&folder);
}

static void a_damaged_database_is_reported_once_and_wins_still_show(void **state) {
    (void)state;
    const Path folder = scratch_make();
    scratch_write(path_format("%s/records.db", folder.text).text, "This is no database at all.");
    Bests *bests = open_and_wait(&folder);
    Problem trouble;
    assert_true(bests_take_trouble(bests, &trouble));
    assert_contains(trouble.text, "records.db is damaged");
    bests_note_win(bests, "dawn", (PersonalBest){40 * SECOND, MEDAL_GOLD});
    assert_int_equal(bests_on(bests, "dawn").medal, MEDAL_GOLD);
    assert_false(bests_take_trouble(bests, &trouble));
    bests_close(bests);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_better_time_and_medal_are_kept),
        cmocka_unit_test(a_damaged_database_is_reported_once_and_wins_still_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
