// What a server keeps on disk: records, their replays and bans. Trouble with any of it is logged,
// and never stops play.
#pragma once

#include "base/worker.h"
#include "records/records.h"
#include "server/directory.h"

// Begins zeroed, which keeps nothing. It must stay where it is.
typedef struct {
    Path folder; // empty to keep nothing
    bool frank;  // players may be told the folder's troubles in full, since it is their own
    FILE *log;
    Directory *directory;

    // A handle for each worker. Replays take seconds, so they have a worker of their own.
    Worker *worker, *slow_worker;
    Records *records, *slow_records;
    atomic_bool cancel;

    BanList bans;
} Archive;

// Set the fields down to `worker` first.
void archive_open(Archive *archive);

// Gives unfinished replays up to `grace`. `worker` must have been drained.
void archive_close(Archive *archive, Micros grace);

// Call it when a room's round has ended. A win's verdict follows once it is safely stored.
void archive_judge(Archive *archive, Room *room);

// Told whether it was stored, later and on the ticking thread. Until then `bans` is unchanged.
typedef void (*BanStored)(void *context, const Problem *failure);
void archive_set_ban(Archive *archive, const Ban *ban, bool banned, BanStored stored,
                     void *context);
