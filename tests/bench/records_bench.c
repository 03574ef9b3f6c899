// How long the Records screen and a win wait on a database of 100,000 rounds.
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "benches.h"
#include "records/records.h"
#include "replay/take.h"
#include "support/scratch.h"

enum { ROUNDS = 100000, PAGE = 200 };

// Straight into the tables, since adding each round would wait on the disk.
static void fill(const char *folder, int32_t boards) {
    char *sql = sqlite3_mprintf(
        "CREATE TEMP TABLE n AS WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
        "  SELECT i FROM n;"
        "INSERT INTO boards SELECT i, randomblob(16), %d, 1 + i %% 16, 'level ' || (i / 16),"
        "  'A Title' FROM n WHERE i <= %d;"
        "INSERT INTO rounds SELECT i, 1 + i %% %d, 30000000 + i * 7919 %% 100003 * 1000, i %% 2,"
        "  'Ada, Ben, Fly, Moss', '2027-01-31T18:05:09Z' FROM n",
        ROUNDS, RULES_VERSION, boards, boards);
    sqlite3 *sqlite = NULL;
    sqlite3_open(path_format("%s/records.db", folder).text, &sqlite);
    if (sqlite3_exec(sqlite, sql, NULL, NULL, NULL) != SQLITE_OK) {
        puts(sqlite3_errmsg(sqlite));
    }
    sqlite3_close(sqlite);
    sqlite3_free(sql);
}

static void lap(int64_t *began) {
    printf(" %10.2f", (double)(os_cpu_nanos() - *began) / 1e6);
    *began = os_cpu_nanos();
}

static bool show_screen(Records *records, int32_t skip, Problem *problem) {
    RoundList bests = {0};
    RoundList times = {0};
    const bool shown = records_list_bests(records, skip, PAGE, &bests, problem) &&
                       (bests.count > 0 || FAIL(problem, "nothing was listed")) &&
                       records_list_times(records, &bests.entries->board, PAGE, &times, problem);
    free(bests.entries);
    free(times.entries);
    return shown;
}

static void measure(const Take *take, int32_t boards) {
    const Path folder = scratch_make();
    Problem problem;
    records_close(records_open(folder.text, &problem));
    fill(folder.text, boards);
    printf("%8d", boards);
    int64_t began = os_cpu_nanos();
    Records *records = records_open(folder.text, &problem);
    bool going = records != NULL && show_screen(records, 0, &problem);
    lap(&began);
    going = going && show_screen(records, boards - PAGE, &problem);
    lap(&began);
    for (int32_t i = 0; i < 2; i++) {
        going = going && records_add_round(records, "paddock", &take->level, &take->recording,
                                           &(Placing){0}, &problem);
        lap(&began);
    }
    puts(going ? "" : problem.text);
    records_close(records);
    scratch_remove(&folder);
}

void bench_records(void) {
    puts("Records with 100,000 rounds, in CPU ms (a page is 200 bests and one board's times)");
    printf("%8s %10s %10s %10s %10s\n", "boards", "open, page", "last page", "first win",
           "next win");
    Take *take = take_start("paddock", 0, 1);
    take_finish(take, STEPS_PER_SECOND);
    measure(take, PAGE);
    measure(take, ROUNDS);
    take_destroy(take);
}
