#include "server/archive.h"

#include <stdlib.h>

#include "base/memory.h"
#include "server/log.h"
#include "server/room_news.h"

enum { MOST_WAITING_REPLAYS = 64 };

typedef struct {
    Job job;
    Archive *archive;
    uint64_t room_id;
    uint32_t round;
    Venue *venue;
    Recording recording;
    bool stored;
    Placing placing;
    Problem problem;
} Win;

typedef struct {
    Job job;
    Archive *archive;
    Ban ban;
    bool banned, done;
    BanList bans;
    Problem problem;
    BanStored stored;
    void *context;
} BanChange;

// A database that could not be opened is tried again each time, in case it has been put right.
static Records *opened(Records **records, const Archive *archive, Problem *problem) {
    if (*records == NULL) {
        *records = records_open(archive->folder.text, problem);
    }
    return *records;
}

void archive_open(Archive *archive) {
    archive->slow_worker = worker_create();
    Problem problem;
    // With no database there are no bans to read, and no need to make one yet.
    if (archive->folder.text[0] != '\0' && records_exist(archive->folder.text) &&
        (opened(&archive->records, archive, &problem) == NULL ||
         !records_list_bans(archive->records, &archive->bans, &problem))) {
        log_line(archive->log, "going on without records or bans: %s", problem.text);
    }
}

void archive_close(Archive *archive, Micros grace) {
    for (const Micros end = os_now() + grace;
         worker_load(archive->slow_worker) > 0 && os_now() < end;) {
        os_sleep(5 * MILLISECOND);
        worker_collect(archive->slow_worker);
    }
    archive->cancel = true;
    worker_destroy(archive->slow_worker);
    records_close(archive->slow_records);
    records_close(archive->records);
    free(archive->bans.bans);
}

static void release_win(Win *win) {
    recording_release(&win->recording);
    venue_let_go(win->venue);
    free(win);
}

static void write_replay(Job *job) {
    Win *win = (Win *)job;
    Archive *archive = win->archive;
    Records *records = opened(&archive->slow_records, archive, &win->problem);
    win->stored =
        records != NULL &&
        records_keep_replay(records, win->placing.round, &win->venue->level, &win->recording,
                            DEFAULT_REPLAY_BUDGET, &archive->cancel, &win->problem);
}

static void finish_replay(Job *job) {
    Win *win = (Win *)job;
    if (!win->stored) {
        log_line(win->archive->log, "a record has no replay: %s", win->problem.text);
    }
    release_win(win);
}

static void give_verdict(Room *room, VerdictMessage verdict) {
    room->round.judged = true;
    room->round.verdict = verdict;
    tell_all(room, &(Message){MESSAGE_VERDICT, .verdict = verdict});
}

static void store_win(Job *job) {
    Win *win = (Win *)job;
    Records *records = opened(&win->archive->records, win->archive, &win->problem);
    win->stored =
        records != NULL && records_add_round(records, win->venue->name, &win->venue->level,
                                             &win->recording, &win->placing, &win->problem);
}

static void finish_win(Job *job) {
    Win *win = (Win *)job;
    Archive *archive = win->archive;
    const bool record = win->stored && win->placing.record;
    Room *room = directory_find_id(archive->directory, win->room_id);
    if (room != NULL && room->rounds == win->round) {
        give_verdict(room,
                     (VerdictMessage){win->stored,
                                      (int32_t)(win->placing.previous_best / STEP_TIME), record});
    }
    if (!win->stored) {
        log_line(archive->log, "a time was not stored: %s", win->problem.text);
    }
    if (!win->stored && room != NULL) {
        tell_notice(room, NULL, "That time was not stored: %s",
                    archive->frank ? win->problem.text : "the server's log says why.");
    }
    if (record && worker_load(archive->slow_worker) < MOST_WAITING_REPLAYS) {
        win->job = (Job){.work = write_replay, .finish = finish_replay};
        worker_give(archive->slow_worker, &win->job);
    } else {
        release_win(win);
    }
}

void archive_judge(Archive *archive, Room *room) {
    Round *round = &room->round;
    if (!round->outcome.won) {
        return;
    }
    if (room->settings.seeded || archive->folder.text[0] == '\0') {
        give_verdict(room, (VerdictMessage){0});
        return;
    }
    Win *win = allocate(1, sizeof *win);
    *win = (Win){{.work = store_win, .finish = finish_win},
                 archive,
                 room->settings.id,
                 room->rounds,
                 venue_hold(round->venue),
                 .recording = round->recording};
    round->recording = (Recording){0};
    worker_give(archive->worker, &win->job);
}

static void store_ban(Job *job) {
    BanChange *change = (BanChange *)job;
    Problem *problem = &change->problem;
    Records *records = opened(&change->archive->records, change->archive, problem);
    bool lifted = false;
    change->done =
        records != NULL &&
        (change->banned
             ? records_ban(records, &change->ban, problem)
             : records_unban(records, &change->ban, &lifted, problem) &&
                   (lifted || FAIL(problem, "there is no such ban: \"admin bans\" lists them"))) &&
        records_list_bans(records, &change->bans, problem);
}

static void finish_ban(Job *job) {
    BanChange *change = (BanChange *)job;
    if (change->done) {
        free(change->archive->bans.bans);
        change->archive->bans = change->bans;
    }
    change->stored(change->context, change->done ? NULL : &change->problem);
    free(change);
}

void archive_set_ban(Archive *archive, const Ban *ban, bool banned, BanStored stored,
                     void *context) {
    BanChange *change = allocate(1, sizeof *change);
    *change = (BanChange){{.work = store_ban, .finish = finish_ban},
                          archive,
                          *ban,
                          banned,
                          .stored = stored,
                          .context = context};
    worker_give(archive->worker, &change->job);
}
