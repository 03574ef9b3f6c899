// Getting back into the same dog, and knowing that the server is the same.
#include "netplay/timing.h"
#include "support/check.h"
#include "support/rig.h"

static void assert_back_in_dog(Rig *rig, const Seat *seat, int32_t dog) {
    rig_run(rig, 3 * SECOND);
    const LinkQuality link = netplay_quality(seat->netplay);
    assert_false(link.rejoining);
    assert_true(link.since_heard < 4 * STEP_TIME);
    assert_non_null(match_picture(netplay_match(seat->netplay)));
    assert_int_equal(seat_dog(seat), dog);
}

static void a_player_is_back_within_three_seconds_of_their_link(void **state) {
    (void)state;
    Rig *rig = rig_create("paddock", 1, NULL);
    const Seat *other = rig_enter(rig, (NetplaySettings){0});
    Seat *seat = rig_enter(rig, (NetplaySettings){0});
    relay_change_address(&seat->relay);
    assert_back_in_dog(rig, seat, 1);

    seat->relay.conditions.loss = 100;
    rig_run(rig, LINK_SILENCE_LIMIT + HOLD_TIME / 4);
    assert_true(netplay_quality(seat->netplay).rejoining);
    assert_true(seat_company(other)->members[1].away);
    assert_int_equal(seat_dog(rig_enter(rig, (NetplaySettings){0})), 2);
    seat->relay.conditions.loss = 0;
    assert_back_in_dog(rig, seat, 1);
    assert_false(seat_company(other)->members[1].away);
    assert_int_equal(rig_room(rig)->round.world.present, 7);
    rig_destroy(rig);
}

static void a_restarted_game_gets_its_dog_and_a_second_copy_gets_another(void **state) {
    (void)state;
    Rig *rig = rig_create("paddock", 1, NULL);
    NetplaySettings settings = {.identity = identity_generate()};
    rig_enter(rig, (NetplaySettings){0});
    Seat *crashed = rig_enter(rig, settings);
    crashed->stalled = true;
    assert_back_in_dog(rig, rig_enter(rig, settings), 1);
    settings.copy = 1;
    assert_back_in_dog(rig, rig_enter(rig, settings), 2);
    settings.seat = 1;
    assert_back_in_dog(rig, rig_enter(rig, settings), 3);
    rig_destroy(rig);
}

static void a_machine_that_was_frozen_goes_on_where_it_stopped(void **state) {
    (void)state;
    Rig *rig = rig_create("paddock", 1, NULL);
    Seat *seat = rig_enter(rig, (NetplaySettings){0});
    rig_run(rig, 4 * SECOND);
    const int32_t tick = rig_room(rig)->round.world.tick;
    rig->now += 50 * SECOND;
    seat->next_frame = rig->now;
    assert_back_in_dog(rig, seat, 0);
    assert_in_range(rig_room(rig)->round.world.tick - tick, 1, 3 * TICKS_PER_SECOND);
    rig_destroy(rig);
}

static void dedicated(ServerSettings *settings, Level *level) {
    (void)level;
    settings->dedicated = true;
    settings->password = "s\xC3\xA9same";
}

static void players_and_invites_outlast_a_restart_of_the_server(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 1, dedicated);
    const Seat *seat = rig_enter(
        rig, (NetplaySettings){.password = "s\xC3\xA9same",
                               .wish = {WISH_NEW, .style = ROOM_LOBBY, .level = "meadow"}});
    NetplaySettings invite = invited_by(seat);
    invite.password = " se\xCC\x81same"; // as another keyboard types it
    rig_stop_server(rig);
    rig_run(rig, 10 * SECOND);
    assert_int_equal(netplay_state(seat->netplay), NETPLAY_PLAYING);
    assert_contains(netplay_problem(seat->netplay), "has stopped");

    rig_start_server(rig);
    assert_back_in_dog(rig, seat, 0);
    assert_string_equal(seat_room(rig, seat)->round.venue->name, "meadow");
    assert_ptr_equal(seat_room(rig, rig_enter(rig, invite)), seat_room(rig, seat));
    rig_destroy(rig);
}

static void a_hosted_game_that_closes_says_so(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 1, NULL);
    const Seat *seat = rig_enter(rig, (NetplaySettings){0});
    rig_stop_server(rig);
    rig_run(rig, SECOND);
    assert_int_equal(netplay_state(seat->netplay), NETPLAY_ENDED);
    assert_contains(netplay_problem(seat->netplay), "host has closed");
    rig_destroy(rig);
}

static void another_key_is_never_sent_the_password(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 1, dedicated);
    const Seat *seat = rig_enter(
        rig, (NetplaySettings){.password = "s\xC3\xA9same",
                               .fingerprint = fingerprint_of(identity_generate().public_key)});
    rig_run(rig, SECOND);
    assert_int_equal(netplay_ending(seat->netplay), ENDING_KEY_CHANGED);
    assert_string_equal(netplay_fingerprint(seat->netplay).text,
                        fingerprint_of(rig->settings.identity.public_key).text);
    assert_int_equal(rig_room(rig)->roster.arrivals, 0);
    rig_destroy(rig);
}

static void wrong_passwords_are_slowed(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 1, dedicated);
    const Seat *asked = rig_enter(rig, (NetplaySettings){0});
    assert_int_equal(netplay_ending(asked->netplay), ENDING_PASSWORD);
    for (int32_t i = 0; i < 5; i++) {
        assert_contains(
            netplay_problem(rig_enter(rig, (NetplaySettings){.password = "guess"})->netplay),
            "not this server's");
    }
    const Seat *honest =
        rig_join_as(rig, HOME_LINK, (NetplaySettings){.password = "s\xC3\xA9same"});
    assert_false(rig_run_until_playing(rig, honest, SECOND));
    assert_contains(netplay_problem(honest->netplay), "too many");
    assert_true(rig_run_until_playing(rig, honest, 5 * SECOND));
    rig_destroy(rig);
}

static void an_input_from_before_the_rejoin_does_not_set_the_clock(void **state) {
    (void)state;
    const Micros now = 5000 * SECOND;
    const Picture picture = {.step = 200, .personal = {.timed = true, .input_steps = 202}};
    Timing timing = {0};
    timing_hear(&timing, &picture, 0, now);
    assert_in_range(now + timing.input_offset, 10 * SECOND, 11 * SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_from_before_the_rejoin_does_not_set_the_clock),
        cmocka_unit_test(a_player_is_back_within_three_seconds_of_their_link),
        cmocka_unit_test(a_restarted_game_gets_its_dog_and_a_second_copy_gets_another),
        cmocka_unit_test(a_machine_that_was_frozen_goes_on_where_it_stopped),
        cmocka_unit_test(players_and_invites_outlast_a_restart_of_the_server),
        cmocka_unit_test(a_hosted_game_that_closes_says_so),
        cmocka_unit_test(another_key_is_never_sent_the_password),
        cmocka_unit_test(wrong_passwords_are_slowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
