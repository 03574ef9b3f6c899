// What befalls a database: kills, full disks, damage and company.
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "records/fixture.h"

enum { ORDINARY_USER = 65534, PAGE_SIZE = 4096 };

// SQLite's connections must not cross a fork, so the child opens its own.
static pid_t start_child(Fixture *f, bool (*work)(Fixture *f, int argument), int argument) {
    records_close(f->records);
    f->records = NULL;
    const pid_t child = fork();
    if (child == 0) {
        const bool done = work(f, argument);
        if (!done) {
            fprintf(stderr, "the child's last problem: %s\n", f->problem.text);
        }
        _exit(done ? 0 : 1);
    }
    return child;
}

static int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

static bool announce_records(Fixture *f, int pipe_end) {
    bool going = reopen(f);
    for (int32_t seconds = 900 - list_times(f); going; seconds--) {
        going = add_round(f, "paddock", seconds) && f->placing.record &&
                write(pipe_end, &seconds, sizeof seconds) > 0;
    }
    return false;
}

static void an_announced_record_survives_a_kill(void **state) {
    Fixture *f = *state;
    for (int32_t life = 0; life < 8; life++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        const pid_t child = start_child(f, announce_records, ends[1]);
        close(ends[1]);
        int32_t announced = 0;
        assert_true(read(ends[0], &announced, sizeof announced) > 0);
        os_sleep(life * 300); // so that kills land in different parts of the next write
        kill(child, SIGKILL);
        assert_int_equal(status_of(child), SIGKILL);
        while (read(ends[0], &announced, sizeof announced) > 0) {
        }
        close(ends[0]);
        assert_true(reopen(f));
        assert_true(list_times(f) > life);
        assert_true(f->list.entries[0].time <= announced * SECOND);
    }
}

static bool add_ten(Fixture *f, int first) {
    bool going = reopen(f);
    for (int32_t i = 0; going && i < 10; i++) {
        going = add_round(f, "paddock", first + i);
    }
    return going;
}

static void two_programs_can_make_and_fill_one_database_at_once(void **state) {
    Fixture *f = *state;
    remove(f->database.text);
    const pid_t first = start_child(f, add_ten, 100);
    const pid_t second = start_child(f, add_ten, 200);
    assert_int_equal(status_of(first), 0);
    assert_int_equal(status_of(second), 0);
    assert_true(reopen(f));
    assert_int_equal(list_times(f), 20);
}

static void a_full_disk_loses_only_the_round_that_met_it(void **state) {
    Fixture *f = *state;
    assert_true(add_round(f, "paddock", 60));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){PAGE_SIZE, usual.rlim_max});
    const bool added = add_round(f, "paddock", 50);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(added || f->placing.record);
    assert_contains(f->problem.text, "the disk is full");
    assert_true(add_round(f, "paddock", 55));
    assert_int_equal(f->placing.previous_best, 60 * SECOND);
}

static bool read_but_not_write(Fixture *f, int user) {
    return (getuid() != 0 || setuid((uid_t)user) == 0) && reopen(f) && list_times(f) == 1 &&
           !add_round(f, "paddock", 50) && strstr(f->problem.text, "read-only") != NULL;
}

static void a_read_only_folder_still_shows_its_records(void **state) {
    Fixture *f = *state;
    assert_true(add_round(f, "paddock", 60));
    chmod(f->folder.text, 0555);
    for (int32_t writable = 0; writable < 2; writable++) {
        chmod(f->database.text, writable ? 0666 : 0444);
        assert_int_equal(status_of(start_child(f, read_but_not_write, ORDINARY_USER)), 0);
    }
    chmod(f->folder.text, 0700);
}

static void assert_refused_and_left_alone(Fixture *f, const char *cause) {
    size_t size = 0;
    size_t size_after = 0;
    char *before = file_read_text(f->database.text, 1 << 20, &size, &f->problem);
    assert_false(reopen(f) && add_round(f, "paddock", 1));
    assert_contains(f->problem.text, f->database.text);
    assert_contains(f->problem.text, cause);
    char *after = file_read_text(f->database.text, 1 << 20, &size_after, &f->problem);
    assert_int_equal(size, size_after);
    assert_memory_equal(before, after, size);
    free(before);
    free(after);
}

static void a_damaged_database_is_left_as_it_is(void **state) {
    Fixture *f = *state;
    FILE *file = fopen(f->database.text, "r+b");
    fseek(file, -PAGE_SIZE, SEEK_END); // a page that adding a round has no need of
    fputs("damage", file);
    fclose(file);
    assert_refused_and_left_alone(f, "is damaged");
    assert_int_equal(truncate(f->database.text, PAGE_SIZE + 100), 0);
    assert_refused_and_left_alone(f, "is damaged");
    scratch_write(f->database.text, "Best time: about a minute, I think.");
    assert_refused_and_left_alone(f, "is damaged");
}

static void so_is_a_newer_or_foreign_one(void **state) {
    Fixture *f = *state;
    run_sql(f, "PRAGMA user_version = 1000");
    assert_false(add_round(f, "paddock", 1));
    assert_refused_and_left_alone(f, "from a newer Sheepdog");
    run_sql(f, "PRAGMA user_version = 0; PRAGMA application_id = 0");
    assert_refused_and_left_alone(f, "another program's database");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(an_announced_record_survives_a_kill),
        TEST(two_programs_can_make_and_fill_one_database_at_once),
        TEST(a_full_disk_loses_only_the_round_that_met_it),
        TEST(a_read_only_folder_still_shows_its_records),
        TEST(a_damaged_database_is_left_as_it_is),
        TEST(so_is_a_newer_or_foreign_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
