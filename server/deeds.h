// Keeps count of what each dog does in a round, for the results.
#pragma once

#include "protocol/gathering.h"
#include "sim/frame.h"

// Begins zeroed.
typedef struct {
    Deeds deeds[MAX_DOGS];
    int32_t pixels_run[MAX_DOGS];
    int32_t work_left[MAX_DOGS]; // steps for which it still counts as herding
    DogSet present;              // these three are as of the last step
    DogSprite dogs[MAX_DOGS];
    int32_t penned;
    uint64_t credited[(MAX_SHEEP + 63) / 64]; // a bit for each sheep
} Scorer;

// Call it with the frame after each step.
void scorer_watch(Scorer *scorer, const Frame *frame);

// When a dog comes, goes or changes hands.
void scorer_forget(Scorer *scorer, int32_t dog);
