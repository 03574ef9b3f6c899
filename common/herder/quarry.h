// Which sheep a Pasture dog should go after: the one that has farthest to go, of those that no
// other dog is better placed for. It asks nothing of the others, so they may as well be people.
#pragma once

#include "sim/frame.h"

enum { QUARRY_NONE = -2, QUARRY_OUT_OF_VIEW = -1 };

typedef struct {
    int32_t sheep; // an id, or one of the above
    Vec spot;      // pixels
} Quarry;

// All that a dog has to go on in one step.
typedef struct {
    const Terrain *terrain;
    const Frame *frame;
    int32_t dog;
    Vec position; // pixels
    Box view;
} Sight;

static inline Vec sheep_spot(const SheepSprite *sheep) {
    return (Vec){sheep->x, sheep->y};
}

static inline bool sees_loose(const Sight *sight, const SheepSprite *sheep) {
    return box_contains(sight->view, sheep_spot(sheep)) &&
           (sheep->look & (LOOK_PENNED | LOOK_UNSEEN)) == 0;
}

// It leans toward the present quarry, so that the dog does not dither.
Quarry choose_quarry(const Sight *sight, Quarry present);
