// Ducks, rabbits, sparrows and hens. Each has a home that follows from the level, and the game
// never hears of them.
#pragma once

#include "view/easel/easel.h"

enum {
    RANGE = 80, // pixels: the side of a square with one home at most
    RANGE_COLUMNS = MAX_VIEW_WIDTH / RANGE + 3,
    RANGE_ROWS = MAX_VIEW_HEIGHT / RANGE + 3,
};

typedef struct {
    Critter kind; // CRITTER_COUNT if the square has none
    Vec home;
    float shy;  // the seconds until it dares come back
    float away; // from 0 at home to 1 out of sight
} Resident;

// Begins zeroed.
typedef struct {
    Box squares;                                    // those in sight
    Resident residents[RANGE_ROWS * RANGE_COLUMNS]; // it wraps both ways
} Critters;

void critters_update(Critters *critters, const Scene *scene, Box sight, float seconds);
void critters_draw(const Critters *critters, const Level *level, const Easel *easel);
