// The part of level_check that concerns props, things and prompts.
#pragma once

#include "base/problem.h"
#include "sim/level.h"

// Whether each is one that the rules can play. The level's size must be checked already.
bool check_things(const Level *level, Problem *problem);

// Whether a box has a size and lies wholly on the map.
bool box_is_on_field(const Level *level, Box box);
