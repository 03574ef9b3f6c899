// Where one sprite has been over the last few steps, and a figure that follows it smoothly.
#pragma once

#include "netplay/scene.h"

enum { TRACK_STEPS = 8 };

// Begins zeroed, which is a sprite that is not in sight.
typedef struct {
    int32_t newest;              // step
    Point places[TRACK_STEPS];   // by step
    uint32_t looks[TRACK_STEPS]; // whatever else its owner wants to know of that step
    Point heading_on;            // pixels a step, for guessing beyond the newest
    bool shown;                  // the figure has been placed
    uint32_t shown_look;
    Point position, velocity; // the figure's, in pixels and pixels a second
    float strides;
} Track;

typedef struct {
    Point position;
    Point velocity; // pixels a second
    uint32_t look;
} Sample;

// A moment between steps.
typedef struct {
    int32_t step;
    float beyond; // steps past it
} Moment;

// How far a figure closes on its track in one frame. Worked out once, for all of them.
typedef struct {
    float seconds;
    float position, velocity;
} Easing;

Moment moment_at(Micros time);
Easing easing_over(float seconds);

// `moving` is whether it can be expected to keep going.
void track_add(Track *track, int32_t step, Point place, uint32_t look, bool moving);

// Interpolated, or past the newest step, extrapolated for a while.
Sample track_at(const Track *track, Moment moment);

// Moves the figure along with the sample, and lets any difference between them fade.
void track_follow(Track *track, Sample sample, Easing easing);

// The running frame of a figure whose legs keep time with its speed; -1 if it is not walking.
int32_t stride_on(float *strides, Gait gait, Point velocity, float seconds);
