// Medals as the player sees them.
#pragma once

#include "netplay/scene.h"
#include "ui/form.h"

// The best that the round can still earn, or the one that it has earned.
Medal medal_within_reach(const Scene *scene);

// "Gold"
const char *medal_word(Medal medal);

static inline Icon medal_icon(Medal medal) {
    return (Icon)(ICON_NO_MEDAL + (int)medal);
}

static inline bool level_has_medals(const Level *level) {
    return level->medal_steps[MEDAL_BRONZE] > 0;
}

// The level's three times side by side, with a tick on each that `held` is as good as.
void lay_out_medals(Form *form, Area row, const Level *level, Medal held);
