// The light that a level is played in. Each pixel takes a blend of a dim light and a bright one.
#pragma once

#include "sim/level.h"
#include "view/pixels/art_layout.h"

typedef struct {
    Light dim, bright;
    Colour gleam; // on water
    Veil veil;
    uint8_t clear;   // how near the open sky comes to the bright light, out of 255
    uint8_t veiling; // and how much of that the deepest veil takes away
    bool lamps;      // they are lit, and give the bright light
} Sky;

const Sky *sky_of(SkyId id);
