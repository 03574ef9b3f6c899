// The open database, for this folder's files alone.
#pragma once

#include <sqlite3.h>

#include "records/records.h"

struct Records {
    sqlite3 *sqlite;
    Path folder, path;
    bool checked; // it has been read through and found sound
};

// Puts SQLite's latest error into words, and is false.
bool database_failed(const Records *records, Problem *problem);

// Every change lies between these two. database_end commits if `done` and undoes all otherwise,
// and may be called though database_begin failed.
bool database_begin(Records *records, Problem *problem);
bool database_end(Records *records, bool done, Problem *problem);
