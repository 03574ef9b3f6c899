// What a server or a player keeps in their folder: best times with their replays, medals and bans.
// Any call may wait on the disk, so none belongs on the thread that ticks. One thread at a time may
// use a handle; any number of handles and programs may share a folder. What a call has changed is
// on the disk when it returns true, and a call that fails has changed nothing.
#pragma once

#include "base/os.h"
#include "protocol/gathering.h"
#include "protocol/identity.h"
#include "protocol/level_packing.h"
#include "replay/replay_file.h"

typedef struct Records Records;

bool records_exist(const char *folder);

// Makes the folder and its database on first use. NULL if that fails, or if the database is
// damaged, foreign or from a newer version; the file is then left as it was.
Records *records_open(const char *folder, Problem *problem);
void records_close(Records *records);

// Best times ------------------------------------------------------------------------------------

enum {
    TEAM_CAPACITY = MAX_DOGS * (NAME_CAPACITY + 1),
    ROUNDS_KEPT_PER_BOARD = 1000,
};

// Rounds compete when they have all this in common.
typedef struct {
    LevelDigest level;
    int32_t rules_version;
    int32_t dogs; // the most that were ever in the round
} Board;

// Under today's rules.
Board board_of(const Level *level, int32_t dogs);

typedef struct {
    int64_t round;        // for records_keep_replay
    Micros previous_best; // 0 if it is the board's first
    bool record;          // it is the first, or faster than that
} Placing;

// Enters a finished recording of a win. One that has overflowed still counts.
bool records_add_round(Records *records, const char *level_name, const Level *level,
                       const Recording *recording, Placing *placing, Problem *problem);

#define DEFAULT_REPLAY_BUDGET (INT64_C(256) << 20)

// Writes a record's replay, which can take seconds, and then deletes replays until they fit in
// `budget` bytes: beaten records' first, and the oldest first. `cancel` is as for replay_write.
bool records_keep_replay(Records *records, int64_t round, const Level *level,
                         const Recording *recording, int64_t budget, const atomic_bool *cancel,
                         Problem *problem);

typedef struct {
    int64_t round;
    Board board;
    char level_name[LEVEL_NAME_CAPACITY];
    char title[TITLE_CAPACITY];
    Micros time;
    bool computer;            // a computer dog took part
    char team[TEAM_CAPACITY]; // "Ada, Fly, Moss"
    Timestamp date;
    bool has_replay;
} RoundEntry;

typedef struct {
    RoundEntry *entries; // release them with free()
    int32_t count;
} RoundList;

// The record on each board of today's rules, by level name and then dogs. Where a level has been
// edited, the newer board comes first. Skips `skip` of them and gives at most `most`.
bool records_list_bests(Records *records, int32_t skip, int32_t most, RoundList *list,
                        Problem *problem);

// One board's fastest rounds, the record first.
bool records_list_times(Records *records, const Board *board, int32_t most, RoundList *list,
                        Problem *problem);

// For replay_open, if the entry has a replay.
Path records_replay_path(const Records *records, const RoundEntry *entry);

// A player's own results ------------------------------------------------------------------------

typedef struct {
    Micros time; // 0 if the level was never won
    Medal medal;
} PersonalBest;

// Keeps the better time and the better medal.
bool records_note_win(Records *records, const char *level_name, PersonalBest win, Problem *problem);
bool records_personal_best(Records *records, const char *level_name, PersonalBest *best,
                           Problem *problem);

// Bans ------------------------------------------------------------------------------------------

typedef enum { BAN_IDENTITY, BAN_ADDRESS } BanKind;

typedef struct {
    BanKind kind;
    uint8_t key[PUBLIC_KEY_SIZE]; // for BAN_IDENTITY
    uint32_t host;                // for BAN_ADDRESS: IPv4, in network byte order
    char name[NAME_CAPACITY];     // who it was, to remind the host
    Timestamp date;               // given by the database
} Ban;

typedef struct {
    Ban *bans; // oldest first; release them with free()
    int32_t count;
} BanList;

// Banning again changes only the name.
bool records_ban(Records *records, const Ban *ban, Problem *problem);

// Looks only at the kind and its key or host. `*lifted` says whether there was such a ban.
bool records_unban(Records *records, const Ban *ban, bool *lifted, Problem *problem);

bool records_list_bans(Records *records, BanList *list, Problem *problem);

// Touches no disk, so the thread that ticks can keep a list and ask it.
bool ban_list_bars(const BanList *list, const uint8_t key[PUBLIC_KEY_SIZE], uint32_t host);
