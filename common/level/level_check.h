// Whether a level is safe to load into a world, and can be won.
#pragma once

#include "base/problem.h"
#include "sim/level.h"

// Takes any level, even from a hostile server, in time linear in its tiles. The one thing it must
// trust is that `ground` holds width × height bytes, and only once both are within the limits.
bool level_check(const Level *level, Problem *problem);
