// A replay's first section: its versions, its level, and all of its recording but the log.
#pragma once

#include "replay/replay_file.h"

Buffer head_pack(const Level *level, const Recording *recording);

// The caller releases what `info` holds, whether or not this succeeds.
bool head_unpack(Bytes packed, ReplayInfo *info, Problem *problem);
