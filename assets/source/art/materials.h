// What built things are made of: each as a ramp of tones, and as letters for drawings.
#pragma once

#include "canvas.h"

static const Colour WOOD[] = {EARTH_0, EARTH_1, EARTH_2, EARTH_3, EARTH_4, EARTH_5};
static const Colour STONE[] = {STONE_0, STONE_1, STONE_2, STONE_3, STONE_4};
static const Colour HAY[] = {EARTH_2, STRAW_0, STRAW_1, STRAW_2, STRAW_3, STRAW_4};

// clang-format off
static const Inks MATERIALS = {{
    ['0'] = OPAQUE(EARTH_0), ['1'] = OPAQUE(EARTH_1), ['2'] = OPAQUE(EARTH_2),
    ['3'] = OPAQUE(EARTH_3), ['4'] = OPAQUE(EARTH_4), ['5'] = OPAQUE(EARTH_5),
    ['a'] = OPAQUE(STONE_0), ['b'] = OPAQUE(STONE_1), ['c'] = OPAQUE(STONE_2),
    ['d'] = OPAQUE(STONE_3), ['e'] = OPAQUE(STONE_4),
    ['g'] = OPAQUE(LEAF_3),  ['G'] = OPAQUE(LEAF_4),  ['j'] = OPAQUE(LEAF_2),
    ['s'] = OPAQUE(STRAW_0), ['t'] = OPAQUE(STRAW_2), ['T'] = OPAQUE(STRAW_4),
    ['w'] = OPAQUE(WHITE),   ['v'] = OPAQUE(WOOL_1),  ['u'] = OPAQUE(WOOL_0),
    ['y'] = OPAQUE(GOLD),    ['r'] = OPAQUE(BARN_2),  ['R'] = OPAQUE(BARN_1),
    ['p'] = OPAQUE(PINK),
    ['o'] = OPAQUE(WATER_1), ['O'] = OPAQUE(WATER_4), ['~'] = TRANSLUCENT(WATER_5, 150),
    ['k'] = OPAQUE(INK),     ['_'] = TRANSLUCENT(SHADE, 84),
}};
// clang-format on
