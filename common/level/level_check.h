// Whether a level is safe to load into a world, and can be won.
#pragma once

#include "base/problem.h"
#include "sim/level.h"

// Takes any level, even from a hostile server, in time linear in its tiles. It trusts only that
// each kind is a KindId, and that `ground` holds width × height bytes once both are within limits.
bool level_check(const Level *level, Problem *problem);
