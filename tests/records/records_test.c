

#include "records/fixture.h"

static void assert_placed(Fixture *f, int32_t seconds, int32_t previous, bool record) {
    assert_true(add_round(f, "paddock", seconds));
    assert_int_equal(f->placing.previous_best, previous * SECOND);
    assert_int_equal(f->placing.record, record);
}

static int32_t list_bests(Fixture *f, int32_t skip, int32_t most) {
    free(f->list.entries);
    assert_true(records_list_bests(f->records, skip, most, &f->list, &f->problem));
    return f->list.count;
}

static void only_a_faster_round_is_a_record(void **state) {
    Fixture *f = *state;
    assert_placed(f, 60, 0, true);
    assert_placed(f, 70, 60, false);
    f->take->recording.had_computer = true;
    assert_placed(f, 50, 60, true);
    const int64_t holder = f->placing.round;
    f->take->recording.had_computer = false;
    assert_true(reopen(f));
    assert_placed(f, 50, 50, false);

    assert_int_equal(list_times(f), 4);
    static const int32_t seconds[] = {50, 50, 60, 70};
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(f->list.entries[i].time, seconds[i] * SECOND);
        assert_int_equal(f->list.entries[i].computer, i == 0);
    }
    assert_int_equal(list_bests(f, 0, 10), 1);
    assert_int_equal(f->list.entries[0].round, holder);
    assert_string_equal(f->list.entries[0].team, "Dog 0, Dog 1");
    assert_string_equal(f->list.entries[0].title, f->take->level.title);
}

static void boards_go_by_contents_dogs_and_rules_but_not_by_name(void **state) {
    Fixture *f = *state;
    assert_placed(f, 60, 0, true);
    assert_true(add_round(f, "renamed.tmj", 61));
    assert_false(f->placing.record);
    f->take->recording.most_dogs = 1;
    assert_placed(f, 62, 0, true);
    f->take->level.ground[0] ^= 1;
    assert_placed(f, 63, 0, true);

    assert_int_equal(list_bests(f, 0, 10), 3);
    assert_int_equal(f->list.entries[0].time, 63 * SECOND);
    assert_string_equal(f->list.entries[2].level_name, "renamed.tmj");
    assert_int_equal(list_bests(f, 1, 1), 1);
    assert_int_equal(f->list.entries[0].time, 62 * SECOND);

    run_sql(f, "UPDATE boards SET rules_version = rules_version - 1");
    assert_int_equal(list_bests(f, 0, 10), 0);
    assert_placed(f, 64, 0, true);
}

static void a_full_board_drops_its_slowest(void **state) {
    Fixture *f = *state;
    assert_placed(f, 60, 0, true);
    run_sql(f, "WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 999) INSERT INTO rounds "
               "SELECT NULL, board, micros - i, computer, team, date FROM rounds, n");
    assert_true(add_round(f, "paddock", 10));
    assert_int_equal(list_times(f), ROUNDS_KEPT_PER_BOARD);
    assert_int_equal(f->list.entries[ROUNDS_KEPT_PER_BOARD - 1].time, 60 * SECOND - 1);
}

static void names_stay_text(void **state) {
    Fixture *f = *state;
    static const char name[] = "'); DROP TABLE rounds; -- %s 羊";
    Recording *recording = &f->take->recording;
    recording_release(recording);
    *recording = recording_start(1, 3);
    recording_tag_dog(recording, 0, name, 0, false);
    recording_tag_dog(recording, 1, "007", 0, false);
    recording_tag_dog(recording, 0, name, 1, false);
    assert_true(add_round(f, "../../1e3\n", 60));
    assert_int_equal(list_times(f), 1);
    assert_string_equal(f->list.entries[0].team, "'); DROP TABLE rounds; -- %s 羊, 007");
    assert_string_equal(f->list.entries[0].level_name, "../../1e3");
}

static void add_with_replay(Fixture *f, int32_t seconds, int64_t budget) {
    assert_true(add_round(f, "paddock", seconds));
    assert_true(records_keep_replay(f->records, f->placing.round, &f->take->level,
                                    &f->take->recording, budget, NULL, &f->problem));
}

static void beaten_records_give_up_their_replays_first(void **state) {
    Fixture *f = *state;
    const int64_t room_for_three = 3 * (64 << 10);
    add_with_replay(f, 99, room_for_three);
    const Path own = path_format("%s/replays/my best.replay", f->folder.text);
    const Path backup = path_format("%s/replays/round-1-2020.replay.bak", f->folder.text);
    const Path draft = path_format("%s/replays/round-1-2020.replay.1f.part", f->folder.text);
    scratch_write(own.text, "kept by hand");
    scratch_write(backup.text, "kept by hand");
    scratch_write(draft.text, "left by a crash");
    f->take->recording.most_dogs = 3;
    for (int32_t seconds = 60; seconds > 56; seconds--) {
        add_with_replay(f, seconds, room_for_three);
    }
    assert_int_equal(list_times(f), 4);
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(f->list.entries[i].has_replay, i < 2);
    }
    assert_int_equal(list_bests(f, 0, 10), 2);
    assert_true(replay_verify(records_replay_path(f->records, f->list.entries).text, &f->problem));
    assert_false(os_exists(draft.text));

    add_with_replay(f, 50, room_for_three / 3);
    assert_int_equal(list_bests(f, 0, 10), 2);
    assert_false(f->list.entries[0].has_replay);
    assert_true(f->list.entries[1].has_replay);
    assert_true(os_exists(own.text));
    assert_true(os_exists(backup.text));
}

static void a_player_keeps_their_best_time_and_best_medal(void **state) {
    Fixture *f = *state;
    PersonalBest best;
    assert_true(records_note_win(f->records, "ford", (PersonalBest){90, MEDAL_GOLD}, &f->problem));
    assert_true(records_note_win(f->records, "ford", (PersonalBest){80, MEDAL_NONE}, &f->problem));
    assert_true(records_note_win(f->records, "ford", (PersonalBest){85, MEDAL_NONE}, &f->problem));
    assert_true(records_personal_best(f->records, "ford", &best, &f->problem));
    assert_true(best.time == 80 && best.medal == MEDAL_GOLD);
    assert_true(records_personal_best(f->records, "downs", &best, &f->problem));
    assert_true(best.time == 0 && best.medal == MEDAL_NONE);
}

static bool is_barred(Fixture *f, const uint8_t *key, uint32_t host, int32_t bans) {
    BanList list;
    assert_true(records_list_bans(f->records, &list, &f->problem));
    assert_int_equal(list.count, bans);
    const bool barred = ban_list_bars(&list, key, host);
    free(list.bans);
    return barred;
}

static void bans_last_until_lifted(void **state) {
    Fixture *f = *state;
    const Ban identity = {BAN_IDENTITY, .key = {0, 1, [31] = 9}, .name = "Rex"};
    const Ban address = {BAN_ADDRESS, .host = 0x0200007F};
    const uint8_t stranger[PUBLIC_KEY_SIZE] = {0};
    assert_true(records_ban(f->records, &identity, &f->problem));
    assert_true(records_ban(f->records, &address, &f->problem));
    assert_true(records_ban(f->records, &identity, &f->problem));
    assert_true(reopen(f));
    assert_true(is_barred(f, identity.key, 1, 2));
    assert_true(is_barred(f, stranger, address.host, 2));
    assert_false(is_barred(f, stranger, 0, 2));
    for (int32_t i = 0; i < 2; i++) {
        bool lifted = false;
        assert_true(records_unban(f->records, &identity, &lifted, &f->problem));
        assert_int_equal(lifted, i == 0);
    }
    assert_false(is_barred(f, identity.key, 1, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(only_a_faster_round_is_a_record),
        TEST(boards_go_by_contents_dogs_and_rules_but_not_by_name),
        TEST(a_full_board_drops_its_slowest),
        TEST(names_stay_text),
        TEST(beaten_records_give_up_their_replays_first),
        TEST(a_player_keeps_their_best_time_and_best_medal),
        TEST(bans_last_until_lifted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
