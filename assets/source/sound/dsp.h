// Noise, curves and filters: what every sound is built from.
#pragma once

#include <math.h>

#include "sim/random.h"

enum { RATE = 44100 };

#define TURN (2 * M_PI)

// White, from -1 to 1.
static inline double noise(Random *random) {
    enum { HALF = 1 << 30 };
    return (double)random_below(random, INT32_MAX) / HALF - 1;
}

static inline double between(double from, double to, double part) {
    return from + (to - from) * part;
}

// Rises smoothly from 0 to 1 as `part` does, and is level outside that.
static inline double ease(double part) {
    return (1 - cos(M_PI * fmin(fmax(part, 0), 1))) / 2;
}

// A one-pole low-pass filter, whose state is `*level`.
static inline double low_pass(double *level, double input, double hertz) {
    *level = between(*level, input, 1 - exp(-TURN * hertz / RATE));
    return *level;
}

// A slow random drift that mostly stays within -1 to 1.
typedef struct {
    double first, second;
} Drift;

static inline double drift(Drift *state, Random *random, double hertz) {
    const double push = noise(random) * sqrt(RATE / hertz) * 0.7;
    return low_pass(&state->second, low_pass(&state->first, push, hertz), hertz);
}

// Two poles that ring at `hertz` and pass the lowest frequencies unchanged.
typedef struct {
    double last, before_last;
} Resonator;

static inline double resonate(Resonator *state, double input, double hertz, double bandwidth) {
    const double radius = exp(-M_PI * bandwidth / RATE);
    const double b = 2 * radius * cos(TURN * hertz / RATE);
    const double c = -radius * radius;
    const double output = (1 - b - c) * input + b * state->last + c * state->before_last;
    *state = (Resonator){output, state->last};
    return output;
}
