#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/memory.h"
#include "replay/chunk.h"
#include "replay/log_entry.h"
#include "replay/replay_file.h"
#include "replay/sections.h"
#include "replay/take.h"
#include "support/check.h"
#include "support/scratch.h"

enum { LAST_STEP = 2 * CHUNK_STEPS, HEAD = 0, LOG = 1, FIRST_CHUNK = 2, SECTIONS = 5 };

// A short round, already written.
typedef struct {
    Path folder, path;
    Take *take;
    uint64_t sums[LAST_STEP + 1];
    Problem problem;
} Fixture;

static bool write_replay(Fixture *f, const atomic_bool *cancel) {
    return replay_write(f->path.text, &f->take->level, &f->take->recording, cancel, &f->problem);
}

static int set_up(void **state) {
    Fixture *f = *state = allocate(1, sizeof *f);
    f->folder = scratch_make();
    f->path = path_format("%s/round" REPLAY_SUFFIX, f->folder.text);
    f->take = take_start("classic", 2, INT64_MIN + 3);
    for (int32_t step = 0; step <= LAST_STEP; step++) {
        if (step == 40) {
            take_add_dog(f->take, 7, "羊飼い", true);
        } else if (step == 150) {
            take_remove_dog(f->take, 0);
        }
        f->sums[step] = frame_sum(&f->take->frame, &f->take->level);
        if (step < LAST_STEP) {
            take_tick(f->take, (DogInput[MAX_DOGS]){[1] = {.bark = step % 9 == 0}});
            take_tick(f->take, (DogInput[MAX_DOGS]){{(uint8_t)(step / 4 % HEADINGS), .effort = 7}});
            take_tick(f->take, (DogInput[MAX_DOGS]){[7] = {16, .effort = 7}});
        }
    }
    take_finish(f->take, LAST_STEP);
    return write_replay(f, NULL) ? 0 : -1;
}

static int tear_down(void **state) {
    Fixture *f = *state;
    take_destroy(f->take);
    scratch_remove(&f->folder);
    free(f);
    return 0;
}

static void assert_refused(Fixture *f, const char *cause) {
    assert_null(replay_open(f->path.text, &f->problem));
    assert_contains(f->problem.text, f->path.text);
    assert_contains(f->problem.text, cause);
}

static void assert_unverified(Fixture *f, const char *cause) {
    assert_false(replay_verify(f->path.text, &f->problem));
    assert_contains(f->problem.text, f->path.text);
    assert_contains(f->problem.text, cause);
}

static void assert_untouched(Fixture *f) {
    assert_true(replay_verify(f->path.text, &f->problem));
    DIR *folder = opendir(f->folder.text);
    int32_t files = 0;
    for (const struct dirent *file = readdir(folder); file != NULL; file = readdir(folder)) {
        files += file->d_name[0] != '.';
    }
    closedir(folder);
    assert_int_equal(files, 1);
}

// Changes one byte inside a section, and gives the section a good checksum.
static void forge(Fixture *f, int32_t index, size_t at, int32_t change) {
    Buffer plain[SECTIONS] = {{0}};
    Section section;
    FILE *file = fopen(f->path.text, "rb");
    assert_true(sections_read_start(file, &section, &f->problem));
    for (int32_t i = 0; i < SECTIONS; i++) {
        assert_true(section_find(file, section, &section, &f->problem));
        assert_true(section_read(file, section, &plain[i], &f->problem));
    }
    fclose(file);
    plain[index].data[at] = (uint8_t)(plain[index].data[at] + change);
    file = fopen(f->path.text, "wb");
    assert_true(sections_write_start(file, &f->problem));
    for (int32_t i = 0; i < SECTIONS; i++) {
        assert_true(section_write(file, buffer_bytes(&plain[i]), &f->problem));
        buffer_release(&plain[i]);
    }
    fclose(file);
}

static void every_frame_reads_back_in_any_order(void **state) {
    Fixture *f = *state;
    Replay *replay = replay_open(f->path.text, &f->problem);
    const ReplayInfo *info = replay_info(replay);
    assert_int_equal(info->last_step, LAST_STEP);
    assert_string_equal(info->level.title, f->take->level.title);
    assert_true(info->recording.seed == INT64_MIN + 3);
    const DogTag *tag = recording_tag_at(&info->recording, 7, 40 * TICKS_PER_STEP);
    assert_string_equal(tag->name, "羊飼い");
    assert_true(tag->computer && tag->coat == 8);
    static const int32_t strides[] = {1, LAST_STEP, 101};
    for (size_t i = 0; i < COUNT_OF(strides); i++) {
        for (int32_t n = 0; n <= LAST_STEP; n++) {
            const int32_t step = n * strides[i] % (LAST_STEP + 1);
            const Frame *frame = replay_frame(replay, step, &f->problem);
            assert_int_equal(frame_sum(frame, &info->level), f->sums[step]);
        }
    }
    replay_close(replay);
}

static void a_won_round_and_one_of_no_length_both_verify(void **state) {
    Fixture *f = *state;
    for (int32_t won = 0; won < 2; won++) {
        take_destroy(f->take);
        f->take = take_start("paddock", 2, 4);
        take_finish(f->take, won * 600 * STEPS_PER_SECOND);
        assert_true(write_replay(f, NULL));
        assert_untouched(f);
        Replay *replay = replay_open(f->path.text, &f->problem);
        const ReplayInfo *info = replay_info(replay);
        assert_int_equal(info->recording.won, won);
        assert_int_equal(
            frame_sum(replay_frame(replay, info->last_step, &f->problem), &info->level),
            frame_sum(&f->take->frame, &f->take->level));
        replay_close(replay);
    }
}

static void verify_names_the_first_tick_that_differs(void **state) {
    Fixture *f = *state;
    forge(f, LOG, f->take->recording.log.size - 1, 1);
    assert_unverified(f, "at tick 768 (12.80 s), in the world's hash");
    forge(f, FIRST_CHUNK + 1, 3 * CHUNK_STEPS + 10, 1);
    assert_unverified(f, "at tick 414 (6.90 s), in sheep 3");
    assert_int_equal(f->take->recording.log.data[0], ENTRY_MANNER << 4 | 1);
    forge(f, LOG, 1, -MANNER_BARK);
    assert_unverified(f, "at tick 3 (0.05 s), in a dog");
    assert_null(strstr(f->problem.text, "rules version"));
}

static void under_other_rules_it_plays_and_verify_says_why_it_differs(void **state) {
    Fixture *f = *state;
    forge(f, HEAD, 1, 100 - RULES_VERSION);
    forge(f, LOG, 1, -MANNER_BARK);
    assert_unverified(f, "made under rules version 100");
    Replay *replay = replay_open(f->path.text, &f->problem);
    assert_int_equal(frame_sum(replay_frame(replay, 200, &f->problem), &f->take->level),
                     f->sums[200]);
    replay_close(replay);
}

static void a_file_that_is_no_replay_of_ours_is_refused(void **state) {
    Fixture *f = *state;
    forge(f, HEAD, 0, 50);
    assert_refused(f, "a newer Sheepdog made it");
    scratch_write(f->path.text, "{\"type\": \"map\", \"width\": 20}");
    assert_refused(f, "not a Sheepdog replay");
    scratch_write(f->path.text, "Sheepdog replay\n\xFF\xFF\xFF\x7F");
    assert_refused(f, "damaged");
    scratch_write(f->path.text, "");
    assert_refused(f, "empty");
    remove(f->path.text);
    assert_refused(f, "No such file");
    f->path = f->folder;
    assert_refused(f, "Is a directory");
}

static void a_file_cut_off_anywhere_is_refused(void **state) {
    Fixture *f = *state;
    size_t size = 0;
    free(file_read_text(f->path.text, 1 << 20, &size, &f->problem));
    assert_int_equal(truncate(f->path.text, (off_t)size + 1), 0);
    assert_refused(f, "something follows its last frame");
    for (off_t left = (off_t)size - 1; left > 0; left -= 1 + left / 40) {
        assert_int_equal(truncate(f->path.text, left), 0);
        assert_refused(f, "cut off");
    }
}

static void damage_to_one_chunk_leaves_the_others_watchable(void **state) {
    Fixture *f = *state;
    FILE *file = fopen(f->path.text, "r+b");
    fseek(file, -12, SEEK_END);
    fputs("damage", file);
    fclose(file);
    Replay *replay = replay_open(f->path.text, &f->problem);
    assert_non_null(replay_frame(replay, 5, &f->problem));
    assert_null(replay_frame(replay, LAST_STEP, &f->problem));
    assert_contains(f->problem.text, "damaged");
    assert_int_equal(frame_sum(replay_frame(replay, 6, &f->problem), &f->take->level), f->sums[6]);
    replay_close(replay);
    assert_unverified(f, "damaged");
}

static void a_write_that_fails_leaves_the_old_file_and_no_other(void **state) {
    Fixture *f = *state;
    const atomic_bool cancel = true;
    assert_false(write_replay(f, &cancel));
    assert_contains(f->problem.text, "cancelled");
    assert_untouched(f);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, usual.rlim_max});
    const bool written = write_replay(f, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(f->problem.text, "cannot write it");
    assert_untouched(f);

    f->take->recording.seed++;
    assert_false(write_replay(f, NULL));
    assert_contains(f->problem.text, "differs at tick 300");
    f->take->recording.overflowed = true;
    assert_false(write_replay(f, NULL));
    assert_contains(f->problem.text, "too long");
    assert_untouched(f);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_frame_reads_back_in_any_order),
        TEST(a_won_round_and_one_of_no_length_both_verify),
        TEST(verify_names_the_first_tick_that_differs),
        TEST(under_other_rules_it_plays_and_verify_says_why_it_differs),
        TEST(a_file_that_is_no_replay_of_ours_is_refused),
        TEST(a_file_cut_off_anywhere_is_refused),
        TEST(damage_to_one_chunk_leaves_the_others_watchable),
        TEST(a_write_that_fails_leaves_the_old_file_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
