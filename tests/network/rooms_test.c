// Rooms, their leaders and what the people in them can ask for.
#include "support/check.h"
#include "support/watcher.h"

static Seat *open_room(Rig *rig, const char *level, bool listed) {
    NetplaySettings settings = {.name = "Lea",
                                .wish = {WISH_NEW, .style = ROOM_LOBBY, .listed = listed}};
    snprintf(settings.wish.level, sizeof settings.wish.level, "%s", level);
    return rig_enter(rig, settings);
}

static int32_t dogs_in(const Rig *rig, const Seat *seat) {
    return __builtin_popcount(seat_room(rig, seat)->round.world.present);
}

static void only_the_leader_sets_up_and_starts_a_round(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 5, NULL);
    Seat *leader = open_room(rig, "meadow", false);
    Seat *friend = rig_enter(rig, invited_by(leader));
    Watcher watcher;
    watcher_attach(&watcher, friend);
    rig_ask(rig, friend, ASK_START, 0, NULL);
    rig_ask(rig, friend, ASK_LEVEL, 0, "downs");
    rig_ask(rig, friend, ASK_READY, 1, NULL);
    assert_int_equal(watcher.scene->phase, PHASE_LOBBY);
    assert_string_equal(seat_company(friend)->level_name, "meadow");
    assert_true(seat_company(leader)->members[1].ready);
    assert_in_range(seat_company(leader)->members[1].ping, 95, 130);

    rig_ask(rig, leader, ASK_LEVELS, 0, NULL);
    assert_string_equal(seat_company(leader)->levels[0].name, "classic");
    rig_ask(rig, leader, ASK_LEVEL, 0, "Paddock");
    rig_ask(rig, leader, ASK_BOTS, 2, NULL);
    rig_ask(rig, leader, ASK_START, 0, NULL);
    assert_int_equal(watcher.scene->phase, PHASE_COUNTDOWN);
    assert_int_equal(watcher.scene->level.sheep_count, 50);
    assert_int_equal(dogs_in(rig, leader), 4);
    assert_true(watcher.scene->dogs[3].computer);

    for (int32_t i = 0; i < 120 && watcher.scene->phase != PHASE_WON; i++) {
        rig_run(rig, SECOND);
    }
    int32_t penned = 0;
    for (int32_t k = 0; k < 4; k++) {
        penned += watcher.scene->dogs[k].deeds.penned;
        assert_true(watcher.scene->dogs[k].deeds.tiles_run > 0);
    }
    assert_int_equal(penned, 50);
    rig_run(rig, 10 * SECOND);
    assert_int_equal(watcher.scene->phase, PHASE_WON);
    rig_ask(rig, leader, ASK_NEXT, 0, NULL);
    assert_int_equal(watcher.scene->phase, PHASE_COUNTDOWN);
    assert_string_equal(seat_company(friend)->level_name, "meadow");
    watcher_release(&watcher);
    rig_destroy(rig);
}

static void a_private_room_is_neither_listed_nor_guessed(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 5, NULL);
    const Seat *hidden = open_room(rig, "", false);
    const Seat *shown = open_room(rig, "", true);
    const Seat *browser = rig_enter(rig, (NetplaySettings){.wish.kind = WISH_BROWSE});
    assert_int_equal(netplay_ending(browser->netplay), ENDING_BROWSED);
    assert_int_equal(seat_company(browser)->room_count, 2);
    assert_string_equal(seat_company(browser)->rooms[1].code, seat_company(shown)->room.code);
    assert_string_equal(seat_company(browser)->rooms[1].leader, "Lea");

    NetplaySettings guess = invited_by(hidden);
    guess.wish.code[ROOM_CODE_CAPACITY - 2] = '!';
    for (int32_t i = 0; i < 5; i++) {
        assert_contains(netplay_problem(rig_enter(rig, guess)->netplay), "no such room");
    }
    const Seat *friend = rig_join_as(rig, HOME_LINK, invited_by(hidden));
    assert_false(rig_run_until_playing(rig, friend, SECOND));
    assert_contains(netplay_problem(friend->netplay), "too many wrong tries");
    assert_true(rig_run_until_playing(rig, friend, 5 * SECOND));
    rig_destroy(rig);
}

static void the_lead_passes_on_and_a_kicked_player_stays_out(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 5, NULL);
    Seat *first = open_room(rig, "", false);
    NetplaySettings invite = invited_by(first);
    const Seat *second = rig_enter(rig, invite);
    invite.identity = identity_generate();
    const Seat *third = rig_enter(rig, invite);
    rig_leave(first);
    rig_run(rig, SECOND);
    assert_true(company_self(seat_company(second))->leader);
    assert_false(company_self(seat_company(third))->leader);
    assert_contains(seat_company(third)->chat[0].text, "Lea has left");
    assert_contains(seat_company(third)->chat[1].text, "Tester now leads");

    rig_ask(rig, second, ASK_KICK, seat_company(third)->room.own_slot, NULL);
    assert_contains(netplay_problem(third->netplay), "sent you out");
    assert_contains(netplay_problem(rig_enter(rig, invite)->netplay), "sent you out");
    assert_int_equal(dogs_in(rig, second), 1);
    rig_destroy(rig);
}

static void a_full_room_admits_spectators_who_get_the_next_free_dog(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 5, NULL);
    for (int32_t i = 0; i < MAX_CLASSIC_DOGS; i++) {
        rig_enter(rig, (NetplaySettings){0});
    }
    Seat *late = rig_enter(rig, (NetplaySettings){0});
    Watcher watcher;
    watcher_attach(&watcher, late);
    rig_ask(rig, late, ASK_WATCH, 3, NULL);
    assert_true(watcher.scene->watching);
    assert_int_equal(watcher.scene->own_dog, 3);
    rig_leave(&rig->seats[5]);
    rig_run(rig, SECOND);
    assert_false(watcher.scene->watching);
    assert_int_equal(watcher.scene->own_dog, 5);
    assert_int_equal(late->disagreements, 0);
    watcher_release(&watcher);
    rig_destroy(rig);
}

static void a_round_pauses_only_while_all_agree(void **state) {
    (void)state;
    Rig *rig = rig_create("meadow", 5, NULL);
    Seat *seats[] = {rig_join(rig, HOME_LINK), rig_join(rig, HOME_LINK)};
    Watcher watcher;
    watcher_attach(&watcher, seats[0]);
    const World *world = &rig_room(rig)->round.world;
    rig_run(rig, 4 * SECOND);
    rig_ask(rig, seats[0], ASK_PAUSE, 1, NULL);
    assert_false(watcher.scene->paused);
    rig_ask(rig, seats[1], ASK_PAUSE, 1, NULL);
    const int32_t tick = world->tick;
    rig_run(rig, 20 * SECOND);
    assert_true(watcher.scene->paused);
    assert_int_equal(world->tick, tick);
    assert_int_equal(watcher.scene->elapsed, tick * SECOND / TICKS_PER_SECOND);

    const uint32_t corrections = netplay_prediction(seats[0]->netplay)->corrections;
    rig_ask(rig, seats[1], ASK_PAUSE, 0, NULL);
    assert_true(watcher.scene->resumes_in > SECOND);
    rig_run(rig, 4 * SECOND);
    assert_in_range(world->tick - tick, TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
    assert_int_equal(netplay_prediction(seats[0]->netplay)->corrections, corrections);
    watcher_release(&watcher);
    rig_destroy(rig);
}

static void a_pause_outlasts_a_blackout_and_a_silent_leader_is_relieved(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 5, NULL);
    Seat *leader = open_room(rig, "paddock", false);
    rig_ask(rig, leader, ASK_START, 0, NULL);
    rig_ask(rig, leader, ASK_PAUSE, 1, NULL);
    const World *world = &seat_room(rig, leader)->round.world;
    const int32_t tick = world->tick;
    leader->relay.conditions.loss = 100;
    rig_run(rig, LINK_SILENCE_LIMIT + SECOND);
    leader->relay.conditions.loss = 0;
    rig_run(rig, 4 * SECOND);
    assert_int_equal(world->tick, tick);

    const Seat *friend = rig_enter(rig, invited_by(leader));
    leader->stalled = true;
    rig_run(rig, 7 * SECOND);
    assert_contains(seat_last_chat(friend), "Tester now leads");
    rig_destroy(rig);
}

static void names_and_coats_are_told_apart_and_chat_is_plain_and_paced(void **state) {
    (void)state;
    Rig *rig = rig_create("paddock", 5, NULL);
    const NetplaySettings twin = {.name = "羊羊羊羊羊羊羊羊羊羊羊羊羊羊羊羊羊", .coat = 7};
    const Seat *first = rig_enter(rig, twin);
    const Seat *second = rig_enter(rig, twin);
    assert_string_equal(company_self(seat_company(second))->name,
                        "羊羊羊羊羊羊羊羊羊羊羊羊羊羊羊 2");
    assert_int_equal(company_self(seat_company(first))->coat, 7);
    assert_int_equal(company_self(seat_company(second))->coat, 8);

    rig_ask(rig, first, ASK_SAY, 0, "%s '; DROP\n\x1B TABLE");
    assert_string_equal(seat_last_chat(second), "%s '; DROP TABLE");
    const uint32_t before = seat_company(second)->chat_count;
    for (int32_t i = 0; i < 50; i++) {
        netplay_ask(first->netplay, ASK_SAY, 0, "baa");
    }
    netplay_set_view_width(first->netplay, MAX_VIEW_WIDTH);
    rig_run(rig, SECOND);
    assert_int_equal(rig_room(rig)->roster.members[0].player->feed.view_width, MAX_VIEW_WIDTH);
    assert_in_range(seat_company(second)->chat_count - before, 1, 5);
    assert_contains(seat_last_chat(first), "slow down");
    rig_ask(rig, second, ASK_MARK, 0, NULL);
    assert_int_equal(netplay_match(first->netplay)->mark_counts[seat_dog(second)], 1);
    rig_destroy(rig);
}

static void a_windows_width_is_known_as_soon_as_it_is_drawn(void **state) {
    (void)state;
    Rig *rig = rig_create("paddock", 5, NULL);
    const Seat *seat = rig_join(rig, HOME_LINK);
    assert_true(rig_run_until_playing(rig, seat, SECOND));
    netplay_set_view_width(seat->netplay, MAX_VIEW_WIDTH);
    rig_run(rig, HOME_LINK.round_trip);
    assert_int_equal(rig_room(rig)->roster.members[0].player->feed.view_width, MAX_VIEW_WIDTH);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_leader_sets_up_and_starts_a_round),
        cmocka_unit_test(a_private_room_is_neither_listed_nor_guessed),
        cmocka_unit_test(the_lead_passes_on_and_a_kicked_player_stays_out),
        cmocka_unit_test(a_full_room_admits_spectators_who_get_the_next_free_dog),
        cmocka_unit_test(a_round_pauses_only_while_all_agree),
        cmocka_unit_test(a_pause_outlasts_a_blackout_and_a_silent_leader_is_relieved),
        cmocka_unit_test(names_and_coats_are_told_apart_and_chat_is_plain_and_paced),
        cmocka_unit_test(a_windows_width_is_known_as_soon_as_it_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
