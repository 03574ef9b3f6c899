// Four pixels worked on at once, which the compiler turns into SSE2 or NEON. Each 16-bit lane holds
// two channels, so arithmetic takes the low bytes and the high bytes in turn.
#pragma once

#include <string.h>

#include "view/pixels/palette.h"

enum { QUAD = 4 };

typedef uint16_t Quad __attribute__((vector_size(QUAD * sizeof(Colour))));
typedef Colour QuadColours __attribute__((vector_size(sizeof(Quad))));

// A number for each channel of each pixel.
typedef struct {
    Quad low, high;
} Channels;

static inline Quad quad_of(Colour colour) {
    return (Quad)((QuadColours){0} + colour);
}

static inline Quad quad_load(const Colour *pixels) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(Colour *pixels, Quad quad) {
    memcpy(pixels, &quad, sizeof quad);
}

static inline Channels quad_channels(Quad quad) {
    return (Channels){quad & 0xFF, quad >> 8};
}

// From channels that count in 256ths.
static inline Quad quad_join(Channels fine) {
    return fine.low >> 8 | (fine.high & 0xFF00);
}

// The shares are out of 256.
static inline Quad quad_times(Quad quad, Channels shares) {
    const Channels channels = quad_channels(quad);
    return quad_join((Channels){channels.low * shares.low, channels.high * shares.high});
}

// Each pixel's alpha, in both of its lanes.
static inline Quad quad_alphas(Quad quad) {
    const QuadColours alpha = (QuadColours)quad >> 24;
    return (Quad)(alpha | alpha << 16);
}
