// All that a player or a herder can tell a dog, once a tick.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FULL_EFFORT = 7 };

typedef struct {
    uint8_t heading; // below HEADINGS; Classic takes the nearest of its four directions
    uint8_t effort;  // how far the stick is pushed: 0 stands, a key gives FULL_EFFORT
    bool sprint;
    bool creep;
    bool bark; // true for one tick for each press
} DogInput;
