// Levels from Tiled maps: the shipped ones by name, any other by path.
#pragma once

#include <stddef.h>

#include "base/problem.h"
#include "sim/level.h"

// The shipped levels' names, in the order that menus list them. NULL past the last.
const char *level_shipped_name(size_t index);

// The shipped level that a name means, however it was typed; or NULL.
const char *level_shipped_as(const char *typed);

typedef enum {
    LEVEL_GROUP_CLASSIC,
    LEVEL_GROUP_OPEN_FIELDS,
    LEVEL_GROUP_CAMPAIGN,
    LEVEL_GROUP_CUSTOM, // any level that is not shipped
} LevelGroup;

// A group's levels stand together in the order of level_shipped_name.
LevelGroup level_group(const char *name);

// The shipped level that follows one in its group, where the first follows the last. NULL for a
// level that is not shipped.
const char *level_after(const char *name);

// Loads and checks a level. The problem names the file, the place and the cause.
// On success the caller releases the level.
bool level_load(const char *name_or_path, Level *level, Problem *problem);
