// A map's custom properties.
#pragma once

#include "level/tiled_json.h"
#include "sim/level.h"

// Its title, rules and numbers of animals. `path` names a map that has no title.
bool tiled_read_properties(json_t *map, const char *path, Level *level, Problem *problem);

// What it takes to win and to earn each medal. The level's things must be placed already.
bool tiled_read_goals(json_t *map, Level *level, Problem *problem);
