// Barks and howls on their way. Each side has a fixed pool, and an empty pool loses only the shot.
#pragma once

#include "sim/level.h"

enum { MAX_BARKS = 2 * MAX_DOGS, MAX_HOWLS = 4 };

// One with no steps left is free.
typedef struct {
    Vec origin; // pixels: the top left of whoever made it
    uint8_t kind;
    uint8_t heading;
    uint8_t steps_left;
    uint8_t maker;   // the dog's index, for a bark
    ThingSet struck; // it hits each thing only once
} Wave;

// Sends a wave off from a free place in the pool, if there is one.
void wave_launch(Wave *pool, int32_t size, Wave wave);

// How far it reaches in this step, in pixels.
int32_t wave_front(const Wave *wave);

// How deep the band behind its front is: more than a step, so that nothing can run through it.
int32_t wave_depth(const Wave *wave);

// How many headings to each side of its own it covers.
int32_t wave_spread(const Wave *wave);

// Whether it passes over any of a box in this step.
bool wave_meets(const Wave *wave, Box box);

// Ends the step for each wave in a pool, and frees those that are spent or off the field.
void waves_advance(Wave *pool, int32_t size, const Level *level);
