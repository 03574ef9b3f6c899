// Rounds played over real connections.
#include "script/script.h"
#include "support/check.h"
#include "support/watcher.h"

static DogInput follow_script(void *script, int32_t round_tick) {
    return script_input(script, 0, round_tick);
}

static DogInput hold(void *input, int32_t round_tick) {
    (void)round_tick;
    return *(const DogInput *)input;
}

static Seat *join_holding(Rig *rig, Conditions conditions, DogInput *input) {
    Seat *seat = rig_join(rig, conditions);
    seat->controls = hold;
    seat->context = input;
    assert_true(rig_run_until_playing(rig, seat, 5 * SECOND));
    return seat;
}

// Each part of the trace's last line, after the first, begins with an animal's place.
static void assert_frame_ends_trace(const Frame *frame, int32_t steps, const char *path) {
    FILE *file = fopen(path, "r");
    char line[256];
    while (fgets(line, sizeof line, file) != NULL) {
    }
    fclose(file);
    char expected[64];
    snprintf(expected, sizeof expected, "%d %d | %d %d ", steps, frame->penned, frame->dogs[0].x,
             frame->dogs[0].y);
    assert_memory_equal(line, expected, strlen(expected));
    const char *part = strchr(line, '|');
    for (int32_t id = 0; id < frame->sheep_count; id++) {
        part = strchr(part + 1, '|');
        snprintf(expected, sizeof expected, "| %d %d ", frame->sheep[id].x, frame->sheep[id].y);
        assert_memory_equal(part, expected, strlen(expected));
    }
}

static void the_win_script_ends_as_its_trace_does(void **state) {
    (void)state;
    Script script;
    Problem problem;
    assert_true(script_load("../sim/classic/win.seed6.sheep5.script", &script, &problem));
    Rig *rig = rig_create("classic", 6, NULL);
    Seat *seat = rig_join(rig, HOME_LINK);
    seat->controls = follow_script;
    seat->context = &script;
    assert_true(rig_run_until_won(rig, 60 * SECOND));
    const int32_t step = rig_room(rig)->step;
    const Match *match = netplay_match(seat->netplay);
    while (match_picture(match)->step < step) {
        rig_run(rig, MILLISECOND);
    }
    assert_frame_ends_trace(&match_picture(match)->frame, match->outcome.steps,
                            "../sim/classic/win.seed6.sheep5.trace");
    assert_int_equal(seat->disagreements, 0);
    rig_destroy(rig);
    script_release(&script);
}

static void two_players_see_the_same_win_and_play_again(void **state) {
    (void)state;
    Rig *rig = rig_create("paddock", 11, NULL);
    Seat *seats[] = {rig_join_as(rig, HOME_LINK, (NetplaySettings){.name = "Ann"}),
                     rig_join_as(rig, PERFECT_LINK, (NetplaySettings){.name = "羊\n飼い"})};
    Watcher watcher;
    watcher_attach(&watcher, seats[0]);
    assert_true(rig_run_until_won(rig, 120 * SECOND));
    rig_run(rig, SECOND);
    assert_int_equal(watcher.scene->phase, PHASE_WON);
    assert_int_equal(watcher.scene->elapsed, rig_room(rig)->round.outcome.steps * STEP_TIME);
    assert_string_equal(watcher.scene->dogs[seat_dog(seats[1])].name, "羊飼い");

    rig_run(rig, RESULTS_STEPS * STEP_TIME);
    assert_int_equal(watcher.scene->phase, PHASE_COUNTDOWN);
    assert_int_equal(watcher.scene->penned, 0);
    for (int32_t i = 0; i < 2; i++) {
        assert_true(seats[i]->checked > 200);
        assert_int_equal(seats[i]->disagreements, 0);
        assert_int_equal(rig_sheep_missing(rig, seats[i]), 0);
    }
    assert_true(netplay_quality(seats[0]->netplay).interpolation_delay <= 100 * MILLISECOND);
    watcher_release(&watcher);
    rig_destroy(rig);
}

static void the_round_goes_on_whoever_comes_and_goes(void **state) {
    (void)state;
    Rig *rig = rig_create("meadow", 1, NULL);
    Seat *first = rig_join(rig, HOME_LINK);
    rig_run(rig, 5 * SECOND);
    Seat *second = rig_join(rig, HOME_LINK);
    rig_run(rig, SECOND);
    assert_int_equal(rig_sheep_missing(rig, second), 0);
    assert_int_equal(match_picture(netplay_match(first->netplay))->frame.present, 3);

    const int32_t tick = rig_room(rig)->round.world.tick;
    rig_leave(first);
    rig_run(rig, SECOND);
    assert_int_equal(rig_room(rig)->round.world.tick, tick + TICKS_PER_SECOND);
    assert_int_equal(match_picture(netplay_match(second->netplay))->frame.present, 2);
    assert_int_equal(second->disagreements, 0);
    rig_destroy(rig);
}

static void the_dog_answers_on_the_next_frame(void **state) {
    (void)state;
    static const char *const levels[] = {"classic", "meadow"};
    for (int32_t i = 0; i < 2; i++) {
        Rig *rig = rig_create(levels[i], 6, NULL);
        DogInput input = {0};
        Seat *seat = join_holding(rig, BAD_LINK, &input);
        Watcher watcher;
        watcher_attach(&watcher, seat);
        rig_run(rig, 8 * SECOND);
        const Figure *dog = &watcher.scene->dogs[0].figure;
        const float before = dog->position.y;
        input = (DogInput){FACING_UP * HEADINGS / 4, FULL_EFFORT, .bark = true};
        rig_run(rig, FRAME_TIME);
        assert_true(dog->position.y < before);
        assert_int_equal(dog->facing, FACING_UP);
        assert_int_equal(watcher.own_barks, 1);
        watcher_release(&watcher);
        rig_destroy(rig);
    }
}

static void a_silent_players_dog_stops_and_is_given_up_later(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    Seat *seat =
        join_holding(rig, HOME_LINK, &(DogInput){FACING_UP * HEADINGS / 4, .effort = FULL_EFFORT});
    rig_run(rig, 4 * SECOND);
    const Dog *dog = &rig_room(rig)->round.world.dogs[0];
    const int32_t y = vec_to_pixels(dog->position).y;
    seat->stalled = true;
    rig_run(rig, 3 * SECOND);
    assert_in_range(y - vec_to_pixels(dog->position).y, 1, STEPS_PER_SECOND * 2 / 3);

    seat->stalled = false;
    rig_run(rig, SECOND);
    assert_int_equal(dog->gait, GAIT_WALK);
    seat->stalled = true;
    rig_run(rig, LINK_SILENCE_LIMIT + HOLD_TIME + SECOND);
    assert_int_equal(rig_room(rig)->round.world.present, 0);
    rig_destroy(rig);
}

static void the_room_is_told_when_a_held_dog_is_given_up(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    rig_enter(rig, (NetplaySettings){0})->stalled = true;
    rig_run(rig, LINK_SILENCE_LIMIT + HOLD_TIME - SECOND);
    const Seat *friend = rig_enter(rig, (NetplaySettings){.name = "Ann"});
    rig_run(rig, 2 * SECOND);
    assert_int_equal(rig_room(rig)->round.world.present, dog_set_of(1));
    assert_string_equal(seat_last_chat(friend), "Tester has left.");
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_win_script_ends_as_its_trace_does),
        cmocka_unit_test(two_players_see_the_same_win_and_play_again),
        cmocka_unit_test(the_round_goes_on_whoever_comes_and_goes),
        cmocka_unit_test(the_dog_answers_on_the_next_frame),
        cmocka_unit_test(a_silent_players_dog_stops_and_is_given_up_later),
        cmocka_unit_test(the_room_is_told_when_a_held_dog_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
