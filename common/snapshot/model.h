// The odds of all but the commonest symbol in a snapshot, one set for each context. They start even
// and are learnt in play, so they are fitted to no level.
#pragma once

#include "snapshot/range_coder.h"

enum { OWN_DOG_FIELDS = 15 };

typedef struct {
    Odds input_steps, earliness, penned, present, reach, first_word;
    Odds own_dog[OWN_DOG_FIELDS];
    Odds dog_change[2], dog_move[2], dog_facing, dog_gait, dog_events;
    Odds news, thing_gap, thing_change, thing_move, thing_sheep;
    Odds crowd[3];
    Odds newcomer_gap[2], newcomer_place[2], newcomer_pose, marks;
    Odds far_miss[2], far_look, sheep_pose[16];
} Contexts;

#define MODEL_SIZE (sizeof(Contexts) / sizeof(Odds))

typedef union {
    Contexts of;
    Odds all[MODEL_SIZE];
} Model;
