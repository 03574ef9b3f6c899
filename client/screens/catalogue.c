#include "screens/catalogue.h"

#include <string.h>

#include "base/memory.h"

const char *level_in_group(LevelGroup group, int32_t index) {
    const char *name = NULL;
    for (size_t i = 0; (name = level_shipped_name(i)) != NULL; i++) {
        if (level_group(name) == group && index-- == 0) {
            break;
        }
    }
    return name;
}

const char *level_blurb(const char *name) {
    static const struct {
        const char *name, *blurb;
    } blurbs[] = {
        {"classic", "The old phone game, step for step: four directions and a bark."},
        {"paddock", "A small field and a small flock, to find your feet in."},
        {"meadow", "A brook, a few trees and room to run."},
        {"downs", "Wide hills, with sheep as far as you can see."},
        {"stampede", "More sheep than anyone could count. Bring friends."},
        {"dawn", "A young dog's first morning, and one lane that leads home."},
        {"orchard", "They have wandered off after apples. Gather before you drive."},
        {"brook", "Two streams lie in the way, and sheep will not swim."},
        {"thicket", "The long way round the wood, or a short cut through the thorns?"},
        {"latch", "The gate will not hold itself open. This one takes two."},
        {"haylane", "The hay is coming in, and the carts stop for nobody."},
        {"crag", "Something lives in the rocks, and it likes a straggler."},
        {"market", "Black sheep go east and white go west. Nobody has told them."},
        {"locks", "Three gates in a row, and no dog may be left behind."},
        {"moor", "A scattered flock, a dark night and two pairs of eyes."},
        {"banks", "A river runs between you. Each holds the other's gate."},
        {"drove", "From the fells to the town, past all that you have ever met."},
    };
    for (size_t i = 0; i < COUNT_OF(blurbs); i++) {
        if (strcmp(blurbs[i].name, name) == 0) {
            return blurbs[i].blurb;
        }
    }
    return "";
}

Progress campaign_progress(const Bests *bests) {
    Progress progress = {0};
    Medal least = MEDAL_COUNT;
    for (int32_t i = 0; i < CAMPAIGN_LEVELS; i++) {
        const char *name = level_in_group(LEVEL_GROUP_CAMPAIGN, i);
        const PersonalBest best = bests_on(bests, name);
        progress.won += best.time > 0;
        progress.medals += best.medal != MEDAL_NONE;
        if (best.medal < least) {
            least = best.medal;
            progress.next = name;
        }
    }
    return progress;
}
