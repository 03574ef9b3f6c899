// The shipped levels as the menus speak of them.
#pragma once

#include "backdrop/overworld.h"
#include "level/level_file.h"
#include "settings/bests.h"

enum { OPEN_FIELD_LEVELS = 4 };

// NULL past the group's last level.
const char *level_in_group(LevelGroup group, int32_t index);

// A sentence that tempts the player. Empty for a level that is not shipped.
const char *level_blurb(const char *name);

typedef struct {
    int32_t won, medals; // how many levels have been won, and how many of them with a medal
    const char *next;    // the first with no medal, or once all have one, the first with the least
} Progress;

Progress campaign_progress(const Bests *bests);
