// Which sheep a wolf goes for. Each gives a sheep's id, or NO_SHEEP.
#pragma once

#include "sim/things.h"

// One that it can reach: near, with little company and no dog close by.
int32_t pick_straggler(const Actor *wolf);

// Any that is close enough to seize.
int32_t sheep_within_bite(const Actor *wolf);

// Whether it can still hunt this one.
bool is_fair_game(const Actor *wolf, int32_t sheep);

// To the nearest dog, in pixels.
int32_t distance_to_dogs(const World *world, Vec subpixels);

static inline int32_t pixels_between(Vec subpixels, Vec other) {
    return vec_length(vec_sub(vec_to_pixels(subpixels), vec_to_pixels(other)));
}
