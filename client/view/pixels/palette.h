// The colours of the world, for the view and for the program that makes the art. Each ramp runs
// from dark to light. The sun is at the top left: shadows lean blue and highlights yellow.
#pragma once

#include <stdint.h>

#include "base/numbers.h"
#include "sim/limits.h"

typedef uint32_t Colour; // 0xAARRGGBB

#define OPAQUE(rgb) (UINT32_C(0xFF000000) | (Colour)(rgb))
#define TRANSLUCENT(rgb, alpha) ((Colour)(alpha) << 24 | (Colour)(rgb))

enum {
    INK = 0x1E1B2E,
    SHADE = 0x14283C, // always laid on thinly
    WHITE = 0xFFFDF2,

    LEAF_0 = 0x17362F,
    LEAF_2 = 0x2F6E3F,
    LEAF_3 = 0x468A42,
    LEAF_4 = 0x6BA848,
    LEAF_5 = 0x9CC858,

    GRASS_2 = 0x70B050,
    GRASS_4 = 0x9BCB62,
    GRASS_5 = 0xC4E678,

    WATER_1 = 0x3076AC,
    WATER_4 = 0x66BECB,
    WATER_5 = 0xD4F2EC,

    EARTH_0 = 0x3F2B2C,
    EARTH_1 = 0x664232,
    EARTH_2 = 0x8F623E,
    EARTH_3 = 0xB38A52,
    EARTH_4 = 0xC9A768,
    EARTH_5 = 0xE0C586,

    STRAW_0 = 0xA67838,
    STRAW_1 = 0xC69A44,
    STRAW_2 = 0xD7AE50,
    STRAW_3 = 0xE3C05E,
    STRAW_4 = 0xF5DF8A,

    STONE_0 = 0x3B3B52,
    STONE_1 = 0x5F637A,
    STONE_2 = 0x848A9B,
    STONE_3 = 0xA9AEB4,
    STONE_4 = 0xD0D2CA,

    WOOL_0 = 0xB3A9B4,
    WOOL_1 = 0xDCD3CC,
    WOOL_2 = 0xF3ECDC,

    BARN_0 = 0x5E2530,
    BARN_1 = 0x8C3236,
    BARN_2 = 0xB5453C,
    BARN_3 = 0xD4674A,

    THORN_0 = 0x2E1F38,
    THORN_1 = 0x55304C,
    THORN_2 = 0x824658,
    THORN_3 = 0xB4706A,

    RED = 0xE5484D,
    PINK = 0xF59AB0,
    GOLD = 0xFFD447,
    VIOLET = 0xA583E8,
    SKY = 0x6FB7FF,
};

// Each coat comes with a neckerchief of its own colour.
static inline Colour scarf_colour(int32_t coat) {
    static const Colour scarves[MAX_DOGS] = {
        0xF0443E, 0x3D9BFF, 0xFFD93B, 0xC06BFF, 0xFF8F2B, 0x35E3DC, 0xFF7AC2, 0xB8F53C,
        0xF4F4FF, 0x6C6CFF, 0x1FBF84, 0xD6246E, 0xA8D8FF, 0xFFC2A0, 0xC9A227, 0xD9BFFF};
    return OPAQUE(scarves[(uint32_t)coat % MAX_DOGS]);
}

enum { EMBLEMS = 9 };

// A gate and its plates share an emblem, which has a shape and a colour. Link 0 has no plate.
static inline int32_t link_emblem(int32_t link) {
    return link == 0 ? 0 : 1 + (link - 1) % (EMBLEMS - 1);
}

static inline Colour emblem_colour(int32_t emblem) {
    static const Colour colours[EMBLEMS] = {STONE_3, GOLD, SKY,    RED,    VIOLET,
                                            WHITE,   PINK, LEAF_5, WATER_4};
    return OPAQUE(colours[emblem]);
}

// From `under` at 0 to `over` at 256. It keeps the top byte of `under`.
static inline Colour colour_mix(Colour under, Colour over, uint32_t share) {
    const uint32_t kept = 256 - share;
    const Colour red_blue = ((under & 0xFF00FF) * kept + (over & 0xFF00FF) * share) >> 8;
    const Colour green = ((under & 0xFF00) * kept + (over & 0xFF00) * share) >> 8;
    return (under & 0xFF000000) | (red_blue & 0xFF00FF) | (green & 0xFF00);
}

// What a light makes of black and of white. Its black is a haze, and the alpha of its white is an
// opacity.
typedef struct {
    Colour black, white;
} Light;

static const Light PLAIN_LIGHT = {0, OPAQUE(0xFFFFFF)};

// Seven tones, from dark to light, that pass through three colours.
enum { TONES = 7, MIDDLE_TONE = TONES / 2 };
typedef struct {
    Colour dark, middle, light;
} Ramp;

// So many steps from the middle colour, of the `steps` that lead to either end. Any more give that
// end.
static inline Colour ramp_step(Ramp ramp, int32_t step, int32_t steps) {
    return colour_mix(ramp.middle, step < 0 ? ramp.dark : ramp.light,
                      (uint32_t)(min32(abs32(step), steps) * 256 / steps));
}

static inline Colour ramp_tone(Ramp ramp, int32_t tone) {
    return ramp_step(ramp, tone - MIDDLE_TONE, MIDDLE_TONE);
}

// Plants and rocks are painted in these ramps, which the game dyes to suit the level's country.
typedef enum {
    DYE_TURF,
    DYE_LEAF, // hedges, and most trees
    DYE_OTHER_LEAF,
    DYE_RARE_LEAF,
    DYE_NEEDLE,
    DYE_FRUIT,
    DYE_CAP, // the tops of rocks, where snow lies
    DYE_COUNT,
} Dye;

static const Ramp UNDYED[DYE_COUNT] = {
    [DYE_TURF] = {0x2F7044, 0x66A84C, 0xC0DE72},
    [DYE_LEAF] = {0x14302E, 0x3F8440, 0xB4D862},
    [DYE_OTHER_LEAF] = {0x1C3428, 0x62943A, 0xDCE470},
    [DYE_RARE_LEAF] = {0x122C36, 0x2F7C58, 0x94D488},
    [DYE_NEEDLE] = {0x10262E, 0x25624A, 0x7CB468},
    [DYE_FRUIT] = {0x6A1C30, 0xE0403C, 0xFFC0A0},
    [DYE_CAP] = {0x60647A, 0x979CA8, 0xD0D2CC},
};

// It keeps the top byte of `colour`.
static inline Colour colour_times(Colour colour, Colour tint) {
    Colour product = colour & 0xFF000000;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        product |= (colour >> shift & 0xFF) * (tint >> shift & 0xFF) / 255 << shift;
    }
    return product;
}

// In a shadow of this depth, out of 256. Red fades first and blue last, as it does under the sky.
static inline Colour colour_shaded(Colour colour, uint32_t depth) {
    const Colour red = (colour >> 16 & 0xFF) * depth >> 8;
    const Colour green = (colour >> 8 & 0xFF) * depth * 7 >> 11;
    const Colour blue = (colour & 0xFF) * depth >> 9;
    return colour - (red << 16 | green << 8 | blue);
}
