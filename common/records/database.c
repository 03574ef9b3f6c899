#include "records/database.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "records/statement.h"

enum {
    APPLICATION_ID = 0x53446F67, // "SDog"
    PATIENCE_MS = 1500,          // with another program's lock; a server must stop within 2 s
};

// Entry n takes the schema from version n to n + 1. One that has been released never changes.
static const char *const upgrades[] = {
    "CREATE TABLE boards (id INTEGER PRIMARY KEY, level BLOB NOT NULL,"
    "  rules_version INTEGER NOT NULL, dogs INTEGER NOT NULL, level_name TEXT NOT NULL,"
    "  title TEXT NOT NULL, UNIQUE (level, rules_version, dogs));"
    "CREATE INDEX boards_in_order ON boards (rules_version, level_name, dogs, id DESC);"
    "CREATE TABLE rounds (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  board INTEGER NOT NULL REFERENCES boards, micros INTEGER NOT NULL,"
    "  computer INTEGER NOT NULL, team TEXT NOT NULL, date TEXT NOT NULL);"
    "CREATE INDEX rounds_by_time ON rounds (board, micros);"
    "CREATE TABLE personal_bests (level_name TEXT PRIMARY KEY, micros INTEGER NOT NULL,"
    "  medal INTEGER NOT NULL);"
    "CREATE TABLE bans (kind INTEGER NOT NULL, who BLOB NOT NULL, name TEXT NOT NULL,"
    "  date TEXT NOT NULL, UNIQUE (kind, who));",
};

enum { SCHEMA_VERSION = COUNT_OF(upgrades) };

static bool damaged(const Records *records, Problem *problem) {
    return FAIL(problem,
                "%s is damaged and has been left as it is; restore a backup, or move it away to "
                "start afresh",
                records->path.text);
}

bool database_failed(const Records *records, Problem *problem) {
    const char *path = records->path.text;
    switch (sqlite3_errcode(records->sqlite)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return damaged(records, problem);
    case SQLITE_FULL:
        return FAIL(problem, "cannot write %s: the disk is full", path);
    case SQLITE_READONLY:
        return FAIL(problem, "cannot write %s: it or its folder is read-only", path);
    case SQLITE_CANTOPEN:
        return FAIL(problem, "cannot open %s: check that this user may write in its folder", path);
    case SQLITE_BUSY:
        return FAIL(problem, "cannot use %s: another program has it locked", path);
    case SQLITE_IOERR:
        return FAIL(problem, "cannot use %s: the disk is full or failing", path);
    default:
        return FAIL(problem, "cannot use %s: %s", path, sqlite3_errmsg(records->sqlite));
    }
}

static bool run(Records *records, const char *sql, Problem *problem) {
    return sqlite3_exec(records->sqlite, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_failed(records, problem);
}

static bool ask(Records *records, const char *sql, int64_t *answer, Problem *problem) {
    Statement statement = statement_begin(records, sql);
    return statement_end_with_number(&statement, answer, problem);
}

static bool read_version(Records *records, int64_t *version, Problem *problem) {
    Statement statement =
        statement_begin(records, "SELECT application_id, user_version, EXISTS (SELECT 1 FROM "
                                 "sqlite_master) FROM pragma_application_id, pragma_user_version");
    bool ours = false;
    if (statement_row(&statement)) {
        const int64_t application = read_number(&statement);
        *version = read_number(&statement);
        const bool blank = application == 0 && *version == 0 && read_number(&statement) == 0;
        ours = blank || (application == APPLICATION_ID && *version > 0);
    }
    return statement_end(&statement, problem) &&
           (ours ||
            FAIL(problem, "%s is another program's database; move it away", records->path.text)) &&
           (*version <= SCHEMA_VERSION ||
            FAIL(problem,
                 "%s is from a newer Sheepdog (schema %lld, and this one knows up to %d); update "
                 "the game",
                 records->path.text, (long long)*version, SCHEMA_VERSION));
}

// Writing to a damaged file could lose what might yet be rescued. Reading all of it is slow, so
// that waits for the first write.
static bool check_once(Records *records, Problem *problem) {
    int64_t sound = records->checked;
    records->checked = (sound || ask(records, "SELECT quick_check = 'ok' FROM pragma_quick_check",
                                     &sound, problem)) &&
                       (sound || damaged(records, problem));
    return records->checked;
}

// The version is read under the lock, since another copy of the game may just have changed it.
bool database_begin(Records *records, Problem *problem) {
    int64_t version = 0;
    bool ready = check_once(records, problem) && run(records, "BEGIN IMMEDIATE", problem) &&
                 read_version(records, &version, problem);
    for (; ready && version < SCHEMA_VERSION; version++) {
        char stamp[80];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, (int)version + 1);
        ready = run(records, upgrades[version], problem) && run(records, stamp, problem);
    }
    return ready;
}

bool database_end(Records *records, bool done, Problem *problem) {
    if (done && run(records, "COMMIT", problem)) {
        return true;
    }
    sqlite3_exec(records->sqlite, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

static bool connect_and_upgrade(Records *records, Problem *problem) {
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    if (sqlite3_open_v2(records->path.text, &records->sqlite, flags, NULL) != SQLITE_OK) {
        return database_failed(records, problem);
    }
    sqlite3_busy_timeout(records->sqlite, PATIENCE_MS);
    int64_t version = 0;
    // The usual journal, unlike WAL, leaves one file to back up and reads in a read-only folder.
    return run(records, "PRAGMA synchronous = EXTRA; PRAGMA temp_store = MEMORY", problem) &&
           read_version(records, &version, problem) &&
           (version == SCHEMA_VERSION ||
            database_end(records, database_begin(records, problem), problem));
}

static Path database_path(const char *folder) {
    return path_format("%s/records.db", folder);
}

bool records_exist(const char *folder) {
    return os_exists(database_path(folder).text);
}

Records *records_open(const char *folder, Problem *problem) {
    Records *records = allocate(1, sizeof *records);
    records->folder = path_format("%s", folder);
    records->path = database_path(folder);
    if (os_make_folder(folder, problem) && connect_and_upgrade(records, problem)) {
        return records;
    }
    records_close(records);
    return NULL;
}

void records_close(Records *records) {
    if (records != NULL) {
        sqlite3_close(records->sqlite);
        free(records);
    }
}
