// Plays a recording again, a step at a time, checking its hashes on the way.
#pragma once

#include "replay/recording.h"
#include "sim/frame.h"

// Is given the frame of each step from 0, which is the start. False stops the rerun.
typedef bool RerunWatcher(void *context, int32_t step, const Frame *frame, Problem *problem);

// False if the log is damaged, a hash differs or the watcher says so.
bool rerun(const Level *level, const Recording *recording, RerunWatcher *watch, void *context,
           Problem *problem);

// Says that the round went otherwise by this tick, and is false.
bool rerun_differs(Problem *problem, int32_t tick, const char *what);
