// A server with a data folder: its records, maps, bans and limits.
#include <stdlib.h>

#include "records/records.h"
#include "server/admin.h"
#include "support/check.h"
#include "support/rogue.h"
#include "support/scratch.h"

static Rig *host_in(const Path *folder) {
    Rig *rig = rig_create("paddock", 1, NULL);
    rig_stop_server(rig);
    rig->settings.data_dir = folder->text;
    rig->settings.seeded = false;
    rig->settings.bots = 2;
    rig->settings.max_rooms = 3;
    rig->settings.max_sheep = 2200;
    rig_start_server(rig);
    return rig;
}

static void keep_answer(void *context, json_t *result, const Problem *problem) {
    char *text = result != NULL ? json_dumps(result, 0) : NULL;
    problem_set(context, "%s", text != NULL ? text : problem->text);
    free(text);
    json_decref(result);
}

static void expect_admin(Rig *rig, const char *order, const char *argument, const char *part) {
    Problem answer = {"no answer"};
    server_admin(rig->server, order, argument, keep_answer, &answer);
    rig_run(rig, 300 * MILLISECOND);
    assert_contains(answer.text, part);
}

static void a_record_is_stored_with_its_replay_before_it_is_announced(void **state) {
    (void)state;
    const Path folder = scratch_make();
    Rig *rig = host_in(&folder);
    const Seat *seat = rig_enter(rig, (NetplaySettings){.name = "Ann"});
    rig_run(rig, 4 * SECOND);
    Seat *visitor = rig_enter(rig, (NetplaySettings){0});
    rig_run(rig, SECOND);
    rig_leave(visitor);
    assert_true(rig_run_until_won(rig, 300 * SECOND));
    rig_run(rig, SECOND);
    const Match *match = netplay_match(seat->netplay);
    assert_true(match->judged && match->verdict.counted && match->verdict.record);

    Problem problem;
    RoundList list;
    Records *records = records_open(folder.text, &problem);
    assert_true(records_list_bests(records, 0, 9, &list, &problem));
    assert_int_equal(list.count, 1);
    assert_int_equal(list.entries[0].time, match->outcome.steps * STEP_TIME);
    assert_int_equal(list.entries[0].board.dogs, 4);
    assert_true(list.entries[0].computer);
    assert_contains(list.entries[0].team, "Ann");
    assert_true(replay_verify(records_replay_path(records, &list.entries[0]).text, &problem));
    free(list.entries);
    records_close(records);
    rig_destroy(rig);
    scratch_remove(&folder);
}

static void a_damaged_database_does_not_stop_play(void **state) {
    (void)state;
    const Path folder = scratch_make();
    scratch_write(path_format("%s/records.db", folder.text).text,
                  "This was a database once, long ago.");
    Rig *rig = host_in(&folder);
    const Seat *seat = rig_enter(rig, (NetplaySettings){0});
    assert_true(rig_run_until_won(rig, 300 * SECOND));
    rig_run(rig, SECOND);
    assert_false(netplay_match(seat->netplay)->verdict.record);
    assert_contains(seat_last_chat(seat), "not stored");
    rig_destroy(rig);
    scratch_remove(&folder);
}

static void copy_shipped_map(const char *name, const Path *to) {
    Problem problem;
    size_t length = 0;
    char *map = file_read_text(os_shipped_path(name).text, 1 << 20, &length, &problem);
    scratch_write(to->text, map);
    free(map);
}

static void a_map_dropped_in_the_folder_is_playable_at_once(void **state) {
    (void)state;
    const Path folder = scratch_make();
    Rig *rig = host_in(&folder);
    const Seat *leader = rig_enter(rig, (NetplaySettings){.wish = {WISH_NEW, .style = ROOM_LOBBY}});
    Problem problem;
    assert_true(os_make_folder(path_format("%s/levels", folder.text).text, &problem));
    const Path hill = path_format("%s/levels/My Hill.TMJ", folder.text);
    scratch_write(hill.text, "{");
    rig_ask(rig, leader, ASK_LEVELS, 0, NULL);
    const int32_t shipped = seat_company(leader)->level_count;
    rig_ask(rig, leader, ASK_LEVEL, 0, "my hill");
    assert_contains(seat_last_chat(leader), "is broken");

    copy_shipped_map("levels/meadow.tmj", &hill);
    rig_ask(rig, leader, ASK_LEVELS, 0, NULL);
    assert_int_equal(seat_company(leader)->level_count, shipped + 1);
    rig_ask(rig, leader, ASK_LEVEL, 0, "my hill");
    assert_int_equal(netplay_match(leader->netplay)->level.sheep_count, 200);
    rig_ask(rig, leader, ASK_LEVEL, 0, "../levels/My Hill.TMJ");
    assert_contains(seat_last_chat(leader), "no level called");
    rig_destroy(rig);
    scratch_remove(&folder);
}

static void at_its_limits_it_refuses_rooms_and_sheep_with_a_reason(void **state) {
    (void)state;
    const Path folder = scratch_make();
    Rig *rig = host_in(&folder);
    const NetplaySettings downs = {.wish = {WISH_NEW, .level = "downs"}};
    const NetplaySettings huge = {.wish = {WISH_NEW, .level = "stampede"}};
    const NetplaySettings small = {.wish = {WISH_NEW, .level = "classic"}};
    assert_int_equal(netplay_state(rig_enter(rig, downs)->netplay), NETPLAY_PLAYING);
    assert_contains(netplay_problem(rig_enter(rig, huge)->netplay), "too many sheep");
    rig_run(rig, SECOND);
    assert_contains(netplay_problem(rig_enter(rig, downs)->netplay), "from your address");
    rig_run(rig, SECOND);
    assert_int_equal(netplay_state(rig_enter(rig, small)->netplay), NETPLAY_PLAYING);
    assert_contains(netplay_problem(rig_enter(rig, small)->netplay), "all the 3 rooms");
    rig_destroy(rig);
    scratch_remove(&folder);
}

static void bans_outlast_a_restart(void **state) {
    (void)state;
    const Path folder = scratch_make();
    Rig *rig = host_in(&folder);
    const NetplaySettings pest = {.identity = identity_generate(), .name = "Pest"};
    const Seat *seat = rig_enter(rig, pest);
    expect_admin(rig, "say", "Behave", "\"told\": 1");
    assert_string_equal(seat_last_chat(seat), "Behave");
    expect_admin(rig, "ban", "Pest", "\"sent_away\": 1");
    rig_stop_server(rig);
    rig_start_server(rig);
    assert_contains(netplay_problem(rig_enter(rig, pest)->netplay), "banned");
    rig_enter(rig, (NetplaySettings){.name = "Pest"}); // another, who was never banned
    expect_admin(rig, "unban", "Pest", "sent_away");
    assert_int_equal(netplay_state(rig_enter(rig, pest)->netplay), NETPLAY_PLAYING);

    expect_admin(rig, "ban", "127.0.0.1", "\"sent_away\": 2");
    assert_contains(netplay_problem(rig_enter(rig, (NetplaySettings){0})->netplay), "banned");
    expect_admin(rig, "bans", "", "127.0.0.1");
    expect_admin(rig, "unban", "127.0.0.1", "sent_away");
    seat = rig_enter(rig, pest);
    expect_admin(rig, "level", "classic", "classic");
    assert_int_equal(netplay_match(seat->netplay)->level.rules, RULES_CLASSIC);
    expect_admin(rig, "kick", "Pest", "\"sent_away\": 1");
    rig_destroy(rig);
    scratch_remove(&folder);
}

// Each connection is begun and then never heard from again.
static void an_unproven_address_gets_no_more_than_it_sent_and_holds_no_slot_for_long(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 1, NULL);
    Problem problem;
    ENetHost *callers[100];
    for (int32_t i = 0; i < 100; i++) {
        callers[i] = transport_connect(rig->settings.address, &problem);
        if (i % 2 == 0) {
            transport_send_bare(callers[i], rig->settings.address,
                                &(Message){.type = MESSAGE_STATUS_QUERY});
        }
        enet_host_flush(callers[i]);
        rig_run(rig, MILLISECOND);
    }
    assert_true(rig_run_until_playing(rig, rig_join(rig, HOME_LINK), 5 * SECOND));
    rig_run(rig, 30 * SECOND);
    int32_t answered = 0;
    for (int32_t i = 0; i < 100; i++) {
        uint8_t datagram[MAX_DATAGRAM];
        int received = 0;
        for (int size = 1; size > 0; received += size) {
            size = enet_socket_receive(
                callers[i]->socket, NULL,
                &(ENetBuffer){.data = datagram, .dataLength = sizeof datagram}, 1);
        }
        assert_true(received <= (int)callers[i]->totalSentData +
                                    (i % 2 == 0 ? (int)sizeof(StatusQueryMessage) : 0));
        answered += received > 0;
        transport_close(callers[i]);
    }
    assert_true(answered >= 50);
    rig_destroy(rig);
}

static void one_who_floods_and_never_reads_is_dropped_and_others_play_on(void **state) {
    (void)state;
    Rig *rig = rig_create("paddock", 1, NULL);
    const Seat *seat = rig_enter(rig, (NetplaySettings){0});
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION);
    rogue_join(rig, &rogue, SIDE_PLAYER);
    const int64_t before = seat->checked;
    for (int32_t step = 0; step < 400; step++) {
        for (int32_t i = 0; i < 20; i++) {
            link_send(&rogue.connection.link,
                      &(Message){MESSAGE_REQUEST, .request = {ASK_SAY, .text = "baa"}});
            link_send(&rogue.connection.link, &(Message){MESSAGE_INPUT, .input.first_step = step});
        }
        enet_host_flush(rogue.connection.host);
        rig_run(rig, STEP_TIME);
    }
    assert_true(seat->checked - before >= 399);
    assert_true(seat_company(seat)->chat_count < 30);
    rig_run(rig, LINK_SILENCE_LIMIT + SECOND);
    assert_int_equal(rig_room(rig)->roster.connected, 1);
    rogue_release(&rogue);
    rig_destroy(rig);
}

static void one_who_keeps_talking_but_never_reads_is_dropped_when_too_much_waits(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 1, NULL);
    const Seat *seat = rig_enter(rig, (NetplaySettings){0});
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION);
    rogue_join(rig, &rogue, SIDE_PLAYER);
    char speech[CHAT_CAPACITY] = "";
    memset(speech, 'a', sizeof speech - 1);
    int32_t said = 0;
    for (Problem answer; said < 5000 && rig_room(rig)->roster.connected != 1; said++) {
        server_admin(rig->server, "say", speech, keep_answer, &answer);
        if (said % 10 == 0) {
            link_send(&rogue.connection.link, &(Message){.type = MESSAGE_INPUT});
            enet_host_flush(rogue.connection.host);
            rig_run(rig, STEP_TIME);
        }
    }
    assert_true(said > 2000 && said < 5000);
    rig_run(rig, SECOND);
    assert_true(seat_company(seat)->chat_count >= (uint32_t)said);
    rogue_release(&rogue);
    rig_destroy(rig);
}

static void one_address_gets_half_of_the_computer_dogs(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 1, NULL);
    const Seat *leader = NULL;
    int32_t bots = 0;
    for (int32_t room = 0; room < 9; room++) {
        leader = rig_enter(rig, (NetplaySettings){.wish = {WISH_NEW, .style = ROOM_LOBBY}});
        rig_ask(rig, leader, ASK_BOTS, MAX_DOGS - 1, NULL);
        bots += seat_room(rig, leader)->settings.bots;
    }
    assert_int_equal(bots, 8 * (MAX_DOGS - 1));
    assert_contains(seat_last_chat(leader), "no more computer dogs");
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_stored_with_its_replay_before_it_is_announced),
        cmocka_unit_test(a_damaged_database_does_not_stop_play),
        cmocka_unit_test(a_map_dropped_in_the_folder_is_playable_at_once),
        cmocka_unit_test(at_its_limits_it_refuses_rooms_and_sheep_with_a_reason),
        cmocka_unit_test(bans_outlast_a_restart),
        cmocka_unit_test(an_unproven_address_gets_no_more_than_it_sent_and_holds_no_slot_for_long),
        cmocka_unit_test(one_who_floods_and_never_reads_is_dropped_and_others_play_on),
        cmocka_unit_test(one_who_keeps_talking_but_never_reads_is_dropped_when_too_much_waits),
        cmocka_unit_test(one_address_gets_half_of_the_computer_dogs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
