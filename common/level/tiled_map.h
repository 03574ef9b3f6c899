// A Tiled JSON map as a level.
#pragma once

#include <stddef.h>

#include "base/problem.h"
#include "sim/level.h"

// Reads and checks the text of the map at `path`, which serves to find its tilesets and to name a
// map that has no title. On success the caller releases the level.
bool tiled_read_map(const char *text, size_t length, const char *path, Level *level,
                    Problem *problem);
