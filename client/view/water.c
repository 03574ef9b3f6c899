// Deep water and fords, with their banks.
#include "base/memory.h"
#include "view/brush.h"

enum { WET = 1U << GROUND_WATER | 1U << GROUND_FORD, BANK_HEIGHT = 4 };

// How far into the water a pixel is, in cover; negative on land.
static int32_t wetness(const Cover *shore, Spot spot, int32_t rise) {
    return cover_at(shore, spot.local.x, spot.local.y - rise) - COVER_EDGE - 6 +
           rolling(spot.world.x, spot.world.y - rise, 4, SHORE) / 10 +
           rolling(spot.world.x, spot.world.y - rise, 5, SHORE) / 7;
}

static Colour open_water(const Cover *depths, Spot spot, int32_t offshore) {
    static const Colour tones[] = {WATER_3, WATER_2, WATER_1, WATER_0};
    const Vec world = spot.world;
    if (offshore < 5 * COVER_PER_PIXEL) {
        const int32_t phase = rolling(world.x, world.y, 6, SURF) / 4 - offshore * 3 / 4;
        return (offshore < 3 * COVER_PER_PIXEL ? WATER_4 : WATER_3) | at_phase(FIRST_SURF, phase);
    }
    const int32_t streak = (int32_t)(scatter((world.x + world.y * 3) >> 2, world.y, DEEP) % 8);
    const int32_t depth = cover_at(depths, spot.local.x, spot.local.y) + streak +
                          rolling(world.x, world.y, 5, DEEP) / 9;
    return tones[clamp32((depth - 96) / 52, 0, COUNT_OF(tones) - 1)] | ripple(world);
}

// Gravel under a few inches of quick water.
static Colour shallows(Vec world, int32_t offshore) {
    const int32_t swell = rolling(world.x, world.y, 4, GRAVEL);
    const uint32_t pebble = scatter((world.x + (world.y & 2)) / 3, world.y >> 1, GRAVEL) % 16;
    const bool margin = offshore + swell / 5 < 30;
    const Colour bed =
        colour_mix(WATER_4, EARTH_5, margin ? 100 : (uint32_t)(swell > 10) * 36 + 14);
    return (pebble < 2 ? colour_mix(bed, pebble == 0 ? STONE_1 : STONE_4, 80) : bed) |
           ripple(world);
}

// A ford has no bank: the land shelves into it over wet sand.
static Colour ford(Vec world, int32_t wet, Colour land) {
    if (wet < 0) {
        return wet + blade(world) * 6 > -20 ? colour_mix(EARTH_3, EARTH_4, wet > -9 ? 0 : 200)
                                            : land;
    }
    return wet < COVER_PER_PIXEL ? colour_mix(WATER_4, WATER_5, 170) |
                                       at_phase(FIRST_SURF, rolling(world.x, world.y, 6, SURF) / 4)
                                 : shallows(world, wet);
}

typedef struct {
    const Country *country;
    Cover shore, depths, fords;
} Waters;

// We look from the south, so the bank shows its face where land lies to the north.
static Colour water(const Waters *waters, Spot spot, Colour land) {
    const Cover *shore = &waters->shore;
    const int32_t wet = wetness(shore, spot, 0);
    const int32_t shoal = cover_at(&waters->fords, spot.local.x, spot.local.y);
    if (shoal > 0 &&
        2 * shoal + rolling(spot.world.x, spot.world.y, 4, GRAVEL) / 4 + blade(spot.world) * 8 >
            max32(cover_at(shore, spot.local.x, spot.local.y), 64)) {
        return ford(spot.world, wet, land);
    }
    if (wet < -COVER_PER_PIXEL) {
        return wet + blade(spot.world) * 6 > -22
                   ? colour_mix(land, waters->country->dyes[DYE_TURF].light, 90)
                   : land;
    }
    if (wet < 0) {
        return waters->country->dyes[DYE_TURF].dark;
    }
    const int32_t below_bank = wetness(shore, spot, BANK_HEIGHT);
    if (below_bank < 0) {
        const bool dark = wetness(shore, spot, 1) < 0 || blade(spot.world) > 0;
        return dark ? EARTH_1 : EARTH_2;
    }
    const int32_t offshore = min32(wet, below_bank);
    return offshore < COVER_PER_PIXEL - 1 ? colour_mix(WATER_4, WATER_5, 150)
                                          : open_water(&waters->depths, spot, offshore);
}

void paint_water(Patch *patch, const Survey *survey) {
    if ((survey_kinds(survey) & WET) == 0) {
        return;
    }
    const Waters waters = {survey->country, cover_of(survey, WET, 1, 52),
                           cover_of(survey, 1U << GROUND_WATER, 2, 0),
                           cover_of(survey, 1U << GROUND_FORD, 1, 32)};
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            patch->pixels[y][x] = water(&waters, spot_at(survey, x, y), patch->pixels[y][x]);
        }
    }
}
