// A stretch of stereo sound, and the ways of finishing one.
#pragma once

#include <stdint.h>

typedef struct {
    double left, right;
} Sample;

typedef struct {
    int32_t length;
    Sample *samples; // release with free()
} Track;

int32_t samples_in(double seconds);

Track track_silent(double seconds);

// Adds to one sample, if the track is that long. `side` runs from -1, left, to 1.
void track_add(Track *track, int32_t at, double value, double side);

// Scales the track so that its loudest stretch of `seconds` has this root mean square.
void track_level(Track *track, double seconds, double decibels);

// Brings the last `seconds` smoothly down to nothing.
void track_fade_out(Track *track, double seconds);

// Makes a loop: what rings on past `seconds` is heard over the beginning instead.
void track_wrap(Track *track, double seconds);
