// The form that sound takes inside the mixer. SDL converts it for a device that wants another.
#pragma once

enum {
    MIX_RATE = 44100,
    MIX_BUFFER_FRAMES = 512,
};

// Floats leave room above full scale, so a loud moment reaches the limiter unclipped.
typedef struct {
    float left, right;
} StereoFrame;
