// Records the real mix from SDL's disk driver, faster than life and the same every time.
#pragma once

#include "audio/audio.h"
#include "audio/format.h"

// The moment between two of the mixer's buffers, which stands for a frame of the game.
typedef struct {
    Audio *audio;
    Scene *scene; // a quiet field with no events; set it to NULL for the menu
    int32_t frame;
    double seconds;
    const void *context;
} Moment;

// It runs on the mixer's thread, so it must not assert.
typedef void Director(Moment *moment);

typedef struct {
    int32_t length;
    StereoFrame *frames; // release with free()
} Recording;

Recording record(double seconds, Director *director, const void *context);

// What the director adds to a recording by `background`. Both are given the context.
Recording record_difference(double seconds, Director *director, Director *background,
                            const void *context);

// The player has dog 0, and the event is this many pixels to its right.
void add_event(Scene *scene, SceneEventKind kind, int32_t who, float across);

// The part between two times, in the same memory.
Recording excerpt(Recording recording, double from, double to);

typedef struct {
    double left, right, both; // decibels below full scale, by root mean square
    double peak;
    double sharpest_bend; // the largest second difference, which a click makes stand out
} Levels;

Levels levels_of(Recording recording);
