// Opens what every released format wrote: samples/1, samples/2 and so on. If this fails, players'
// files have stopped working too. Mend the reader, and never the sample.
#include "base/draft.h"
#include "records/fixture.h"

// Opening may upgrade a database, so the fixture's is replaced with a copy.
static void open_copy(Fixture *f, const Path *sample) {
    size_t size = 0;
    char *bytes = file_read_text(path_format("%s/records.db", sample->text).text, 1 << 20, &size,
                                 &f->problem);
    remove(f->database.text);
    assert_true(file_create(f->database.text, bytes, size, &f->problem));
    free(bytes);
    assert_true(reopen(f));
    char sql[64];
    snprintf(sql, sizeof sql, "UPDATE boards SET rules_version = %d", RULES_VERSION);
    run_sql(f, sql);
}

static void check_database(Fixture *f) {
    free(f->list.entries);
    assert_true(records_list_bests(f->records, 0, 10, &f->list, &f->problem));
    assert_int_equal(f->list.count, 1);
    const RoundEntry *entry = f->list.entries;
    assert_string_equal(entry->team, "Dog 0, Dog 1, Éowyn 羊");
    assert_true(entry->time == 30 * SECOND && entry->computer && entry->board.dogs == 3);

    PersonalBest best;
    assert_true(records_personal_best(f->records, "sample", &best, &f->problem));
    assert_true(best.time == 42 * SECOND && best.medal == MEDAL_SILVER);

    BanList bans;
    assert_true(records_list_bans(f->records, &bans, &f->problem));
    assert_string_equal(bans.bans[0].name, "Rex");
    assert_true(ban_list_bars(&bans, (uint8_t[PUBLIC_KEY_SIZE]){1, [31] = 2}, 0));
    assert_true(ban_list_bars(&bans, (uint8_t[PUBLIC_KEY_SIZE]){0}, 0x7F00007F));
    free(bans.bans);
    assert_true(add_round(f, "paddock", 60));
}

static void check_replay(Fixture *f, const Path *sample) {
    const Path in_copy = records_replay_path(f->records, f->list.entries);
    const Path path = path_format("%s%s", sample->text, in_copy.text + strlen(f->folder.text));
    Replay *replay = replay_open(path.text, &f->problem);
    if (replay == NULL) {
        fail_msg("%s", f->problem.text);
    }
    const ReplayInfo *info = replay_info(replay);
    assert_string_equal(info->level.title, f->list.entries->title);
    assert_string_equal(recording_tag_at(&info->recording, 3, 0)->name, "Éowyn 羊");
    uint64_t sum = 0;
    for (int32_t step = 0; step <= info->last_step; step++) {
        const Frame *frame = replay_frame(replay, step, &f->problem);
        assert_non_null(frame);
        sum += frame_sum(frame, &info->level);
    }
    replay_close(replay);
    size_t size = 0;
    char *expected =
        file_read_text(path_format("%s/frames.txt", sample->text).text, 64, &size, &f->problem);
    assert_int_equal(sum, strtoull(expected, NULL, 16));
    free(expected);
}

static void every_kept_sample_opens(void **state) {
    Fixture *f = *state;
    int32_t number = 1;
    Path sample = path_format("samples/1");
    do {
        open_copy(f, &sample);
        check_database(f);
        check_replay(f, &sample);
        sample = path_format("samples/%d", ++number);
    } while (os_exists(sample.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(every_kept_sample_opens)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
