// What the parts of a stage share: its dogs and its flock each add themselves to the scene.
#pragma once

#include "netplay/prediction.h"
#include "netplay/track.h"

// The frame being staged.
typedef struct {
    const Match *match;
    const Picture *picture;
    Scene *scene;
    Micros now;
    Micros input_time; // where the player's dog is, on the server's clock
    Moment shown;      // where the rest is
    Easing easing;
    ThingSet shut;
} Shot;

// Begins zeroed.
typedef struct {
    Track others[MAX_DOGS];
    bool begun;
    Point position; // of the player's own, as drawn
    Point lag;      // what corrections have yet to move it by
    float strides;
    uint32_t barks, bumps; // the prediction's totals, as of the last frame
    int64_t corrected[2];
    Micros bumped[MAX_DOGS]; // when each last did
} StageDogs;

// `prediction` is not looked at if the scene is only watching.
void stage_dogs(StageDogs *dogs, const Shot *shot, const Prediction *prediction);

// `tracks` has one for each sheep. The dogs must be in the scene already.
void stage_flock(Track *tracks, const Shot *shot);

// `flock` is stage_flock's tracks. The dogs and sheep must be in the scene already.
void stage_things(Track tracks[MAX_THINGS], const Shot *shot, Track *flock);

static inline bool is_classic(const Shot *shot) {
    return shot->match->level.rules == RULES_CLASSIC;
}

// The steps that the round has run at a moment.
static inline int32_t round_steps(const Shot *shot, Moment moment) {
    return max32(moment.step - shot->match->round.clock.origin, 0);
}
