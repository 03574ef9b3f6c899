// One sheep, under either rule set.
#pragma once

#include "sim/pose.h"

// What a Pasture sheep is doing until its timer runs out.
typedef enum { MOOD_LOOK, MOOD_GRAZE, MOOD_AMBLE, MOOD_BOLT } Mood;

typedef struct {
    Vec position;        // subpixels
    int16_t velocity[2]; // subpixels a step
    int16_t aim[2];      // the way it wants to go, of length UNIT
    int16_t fear;        // Classic's fear, or Pasture's alarm
    int16_t timidity;    // in Classic, the fear that it never falls below
    uint8_t flocking;
    uint8_t mood;
    uint8_t timer;
    uint8_t bolt_heading;
    uint8_t cornered; // for how many steps
    uint8_t facing;
    uint8_t gait;
    uint8_t bleats; // counts up and wraps
    bool penned;
} Sheep;
