// Levels from Tiled maps: the shipped ones by name, any other by path.
#pragma once

#include <stddef.h>

#include "base/problem.h"
#include "sim/level.h"

// The shipped levels' names, in the order that menus list them. NULL past the last.
const char *level_shipped_name(size_t index);

// The shipped level that a name means, however it was typed; or NULL.
const char *level_shipped_as(const char *typed);

// Loads and checks a level. The problem names the file, the place and the cause.
// On success the caller releases the level.
bool level_load(const char *name_or_path, Level *level, Problem *problem);
