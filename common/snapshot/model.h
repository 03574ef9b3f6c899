// The odds of everything in a snapshot, one set for each context. They start even and are learnt
// in play, so they are fitted to no level.
#pragma once

#include "snapshot/range_coder.h"

enum {
    OWN_DOG_FIELDS = 15,
    SPREADS = 7, // classes of how far out a sheep's prediction is likely to be; 0 is standing
    PACES = 4,   // classes of how far it went
};

typedef struct {
    Odds input_steps, earliness, penned, present, reach, first_word;
    Odds own_dog[OWN_DOG_FIELDS];
    Odds dog_change, dog_move[2], dog_facing, dog_gait, dog_events;
    Odds crowd[3];
    Odds newcomers, newcomer_gap, newcomer_place[2], newcomer_pose, newcomer_marks;
    Odds sheep_x[SPREADS][2];
    Odds sheep_y[SPREADS][2][2];
    Odds sheep_pose[4][PACES];
} Contexts;

#define MODEL_SIZE (sizeof(Contexts) / sizeof(Odds))

typedef union {
    Contexts of;
    Odds all[MODEL_SIZE];
} Model;
