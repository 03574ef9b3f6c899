// Play over links that delay, lose, double, reorder, choke and fail.
#include "base/memory.h"
#include "support/chance.h"
#include "support/check.h"
#include "support/watcher.h"

// Presses bark on the odd single tick, sometimes twice in quick succession, until told to stop.
static DogInput tap_bark(void *context, int32_t round_tick) {
    Seat *seat = context;
    DogInput input = pilot_controls(&seat->pilot, round_tick);
    input.bark = round_tick < 1200 && (round_tick % 53 == 7 || round_tick % 159 == 9);
    return input;
}

static DogInput stand_and_tap_bark(void *context, int32_t round_tick) {
    (void)context;
    return (DogInput){.bark = round_tick < 1200 && (round_tick % 53 == 7 || round_tick % 53 == 9)};
}

static void drive_on_a_bad_link(const char *level, Controls controls, int64_t least_barks) {
    Rig *rig = rig_create(level, 21, NULL);
    Watcher watchers[2];
    for (int32_t i = 0; i < 2; i++) {
        Seat *seat = rig_join(rig, BAD_LINK);
        seat->controls = controls;
        seat->context = seat;
        watcher_attach(&watchers[i], seat);
    }
    rig_run(rig, 26 * SECOND);
    for (int32_t i = 0; i < 2; i++) {
        const Seat *seat = &rig->seats[i];
        const Watcher *watcher = &watchers[i];
        const Prediction *prediction = netplay_prediction(seat->netplay);
        assert_int_equal(netplay_state(seat->netplay), NETPLAY_PLAYING);
        assert_int_equal(seat->disagreements, 0);
        assert_true(prediction->barks >= least_barks);
        assert_int_equal(rig->barks[seat_dog(seat)], prediction->barks);
        assert_int_equal(watcher->own_barks, prediction->barks);
        assert_int_equal(watchers[1 - i].other_barks, prediction->barks);
        assert_true(prediction->corrections * 100 < watcher->frames);
        assert_true(watcher->overlaps * 50 < watcher->frames);
        assert_true((watcher->frozen + watcher->jumped) * 100 <= watcher->moving);
    }
    watcher_release(&watchers[0]);
    watcher_release(&watchers[1]);
    rig_destroy(rig);
}

static void a_drive_is_smooth_and_each_bark_happens_once(void **state) {
    (void)state;
    drive_on_a_bad_link("meadow", tap_bark, 20);
}

static void two_quick_classic_barks_both_sound(void **state) {
    (void)state;
    drive_on_a_bad_link("classic", stand_and_tap_bark, 44);
}

static void start_in_the_flock(ServerSettings *settings, Level *level) {
    const Box flock = level->flock_areas[0];
    settings->bots = 3;
    level->dog_starts[4] = (Vec){flock.x + flock.width / 2, flock.y + flock.height / 2};
}

static Seat *join_a_stampede(Rig *rig) {
    rig_join(rig, PERFECT_LINK);
    rig_run(rig, 4 * SECOND);
    Seat *seat = rig_join(rig, HOME_LINK);
    rig_run(rig, SECOND);
    return seat;
}

static void the_whole_view_comes_within_a_second_of_joining_or_of_a_blackout(void **state) {
    (void)state;
    Rig *rig = rig_create("stampede", 3, start_in_the_flock);
    Seat *seat = join_a_stampede(rig);
    assert_true(match_picture(netplay_match(seat->netplay))->sightings > 300);
    assert_int_equal(rig_sheep_missing(rig, seat), 0);

    seat->relay.conditions.loss = 100;
    rig_run(rig, 5 * SECOND);
    assert_true(rig_sheep_missing(rig, seat) > 0);
    seat->relay.conditions.loss = 0;
    rig_run(rig, SECOND);
    assert_int_equal(rig_sheep_missing(rig, seat), 0);
    assert_int_equal(seat->disagreements, 0);
    assert_true(seat->relay.largest <= MAX_DATAGRAM);
    rig_destroy(rig);
}

static void delay_does_not_build_up_on_a_narrow_link(void **state) {
    (void)state;
    Rig *rig = rig_create("stampede", 3, start_in_the_flock);
    Seat *seat = join_a_stampede(rig);
    seat->relay.conditions.down_rate = 4000;
    rig_run(rig, 5 * SECOND);
    for (int32_t i = 0; i < 100; i++) {
        rig_run(rig, STEP_TIME);
        assert_true(seat->relay.line_free - rig->now < 250 * MILLISECOND);
    }
    assert_int_equal(seat->disagreements, 0);
    rig_destroy(rig);
}

// Mud in no pattern, which does not pack.
static void muddy_all_over(ServerSettings *settings, Level *level) {
    (void)settings;
    static const Ground kinds[] = {GROUND_GRASS, GROUND_PATH, GROUND_FLOWERS, GROUND_MUD};
    Level largest = *level;
    largest.width = largest.height = MAX_LEVEL_TILES;
    largest.ground = allocate(MAX_LEVEL_TILES, MAX_LEVEL_TILES);
    Random random = random_seeded(1);
    for (int32_t i = 0; i < MAX_LEVEL_TILES * MAX_LEVEL_TILES; i++) {
        const Vec tile = {i % MAX_LEVEL_TILES, i / MAX_LEVEL_TILES};
        largest.ground[i] = (uint8_t)(tile.x < level->width && tile.y < level->height
                                          ? level_ground(level, tile.x, tile.y)
                                          : kinds[chance_below(&random, COUNT_OF(kinds))]);
    }
    level_release(level);
    *level = largest;
}

static void a_level_that_is_long_in_coming_is_fetched_by_one_connection(void **state) {
    (void)state;
    Rig *rig = rig_create("downs", 3, muddy_all_over);
    const int64_t size = (int64_t)rig_room(rig)->round.venue->packed_size;
    const Seat *seat = rig_join(rig, (Conditions){100 * MILLISECOND, .down_rate = 5000});
    assert_false(rig_run_until_playing(rig, seat, LINK_SILENCE_LIMIT + SECOND));
    assert_true(rig_run_until_playing(rig, seat, LINK_SILENCE_LIMIT));
    assert_int_equal(seat->relay.mapping_count, 1);
    assert_in_range(seat->relay.bytes[DOWN], size, 2 * size);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drive_is_smooth_and_each_bark_happens_once),
        cmocka_unit_test(two_quick_classic_barks_both_sound),
        cmocka_unit_test(the_whole_view_comes_within_a_second_of_joining_or_of_a_blackout),
        cmocka_unit_test(delay_does_not_build_up_on_a_narrow_link),
        cmocka_unit_test(a_level_that_is_long_in_coming_is_fetched_by_one_connection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
