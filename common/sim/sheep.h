// One sheep, under either rule set.
#pragma once

#include "base/lanes.h"
#include "sim/pose.h"

// What a Pasture sheep is doing until its timer runs out.
typedef enum { MOOD_LOOK, MOOD_GRAZE, MOOD_AMBLE, MOOD_BOLT, MOOD_ENTER } SheepMood;

// A sheep in any plight is out of the flock: it senses nothing and none senses it.
typedef enum { PLIGHT_NONE, PLIGHT_DRAGGED, PLIGHT_LOST } Plight;

// The fields lie in two rows of eight, so that Pasture can turn eight sheep's rows into lanes at
// one go. Octet lists them in the same order.
typedef struct {
    Vec position; // subpixels
    union {
        struct {
            int16_t velocity[2]; // subpixels a step
            int16_t aim[2];      // the way it wants to go, of length UNIT
            int16_t fear;        // Classic's fear, or Pasture's alarm
            int16_t facing, gait;
            int16_t timer; // steps
        };
        int16_t motion[LANE_COUNT];
    };
    union {
        struct {
            int16_t timidity; // in Classic, the fear that it never falls below
            int16_t flocking;
            int16_t mood;
            int16_t cornered; // for how many steps
            int16_t penned;   // 0 or 1
            int16_t bolt_heading;
            uint8_t bleats; // counts up and wraps
            uint8_t breed, plight;
        };
        int16_t nature[LANE_COUNT];
    };
} Sheep;

static inline bool sheep_is_loose(const Sheep *sheep) {
    return !sheep->penned && sheep->plight == PLIGHT_NONE;
}

static inline void sheep_bolt(Sheep *sheep, int32_t heading, int32_t steps) {
    sheep->mood = MOOD_BOLT;
    sheep->bolt_heading = (int16_t)(heading & (HEADINGS - 1));
    sheep->timer = (int16_t)steps;
}
