// An open database in a folder of its own, and a short round to enter in it.
#pragma once

#include <sqlite3.h>
#include <stdlib.h>

#include "base/memory.h"
#include "records/records.h"
#include "replay/take.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct {
    Path folder, database;
    Records *records;
    Take *take;
    Placing placing;
    RoundList list;
    Problem problem;
} Fixture;

static inline int set_up(void **state) {
    Fixture *f = *state = allocate(1, sizeof *f);
    f->folder = scratch_make();
    f->database = path_format("%s/records.db", f->folder.text);
    f->records = records_open(f->folder.text, &f->problem);
    f->take = take_start("paddock", 2, 1);
    take_finish(f->take, 5);
    return f->records != NULL ? 0 : -1;
}

static inline int tear_down(void **state) {
    Fixture *f = *state;
    free(f->list.entries);
    take_destroy(f->take);
    records_close(f->records);
    scratch_remove(&f->folder);
    free(f);
    return 0;
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static inline bool reopen(Fixture *f) {
    records_close(f->records);
    f->records = records_open(f->folder.text, &f->problem);
    return f->records != NULL;
}

static inline void run_sql(const Fixture *f, const char *sql) {
    sqlite3 *sqlite = NULL;
    sqlite3_open(f->database.text, &sqlite);
    assert_int_equal(sqlite3_exec(sqlite, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(sqlite);
}

// The fixture's round, as if it had taken this long.
static inline bool add_round(Fixture *f, const char *level_name, int32_t seconds) {
    Recording recording = f->take->recording;
    recording.ticks = seconds * TICKS_PER_SECOND;
    return records_add_round(f->records, level_name, &f->take->level, &recording, &f->placing,
                             &f->problem);
}

// Lists the board that add_round would add to now, and says how many rounds it has.
static inline int32_t list_times(Fixture *f) {
    const Board board = board_of(&f->take->level, f->take->recording.most_dogs);
    free(f->list.entries);
    return records_list_times(f->records, &board, INT32_MAX, &f->list, &f->problem) ? f->list.count
                                                                                    : -1;
}
