// A round kept in a file: its level and frames for watching, which outlast any change of rules,
// and its recording for verifying. Problems begin with the file's path.
#pragma once

#include <stdatomic.h>

#include "replay/recording.h"
#include "sim/frame.h"

#define REPLAY_SUFFIX ".replay"

// Plays a finished recording again to make its frames, which takes seconds for a large flock, and
// replaces `path` only with a whole file. Raising `cancel`, which may be NULL, fails it at once.
bool replay_write(const char *path, const Level *level, const Recording *recording,
                  const atomic_bool *cancel, Problem *problem);

typedef struct Replay Replay;

typedef struct {
    Level level;
    int32_t rules_version;
    int32_t last_step; // step 0 is the start, so this is also how many were played
    Recording recording;
} ReplayInfo;

// NULL if it is missing, foreign, cut off or too new.
Replay *replay_open(const char *path, Problem *problem);
void replay_close(Replay *replay);

// Lasts until the replay is closed.
const ReplayInfo *replay_info(const Replay *replay);

// The frame after a step from 0 to last_step, which lasts until the next call; or NULL if that part
// of the file is damaged. Going forward a little is cheapest.
const Frame *replay_frame(Replay *replay, int32_t step, Problem *problem);

// Plays the inputs again under today's rules. False, naming the first tick, if any frame or hash
// differs.
bool replay_verify(const char *path, Problem *problem);
