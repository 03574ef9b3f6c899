// Deep water and fords, with their banks.
#include "view/ground/brush.h"

enum { WET = 1U << GROUND_WATER | 1U << GROUND_FORD, BANK_HEIGHT = 5 };

typedef struct {
    const Country *country;
    Cover shore, depths, fords;
} Waters;

// How far into the water a pixel is, in cover; negative on land.
static int32_t wetness(const Waters *waters, Spot spot, int32_t rise) {
    const Vec at = {spot.world.x, spot.world.y - rise};
    return cover_at(&waters->shore, spot.local.x, spot.local.y - rise) - COVER_EDGE - 6 +
           rolling(at.x, at.y, 4, SHORE) / 8 + rolling(at.x, at.y, 5, SHORE) / 6;
}

// A net of light, bent by the swell, that swims over the bed.
static Colour caustics(Colour water, Colour light, Vec world, int32_t strength) {
    const int32_t swell = rolling(world.x, world.y, 4, CAUSTICS);
    const Crazing net =
        crazing_at((Vec){world.x + swell / 50, world.y + swell / 70}, (Vec){17, 9}, CAUSTICS);
    if (net.inset > 3 || swell > strength) {
        return water;
    }
    return colour_mix(water, light, 40) |
           at_phase(FIRST_RIPPLE, (world.x + 2 * world.y + swell / 4) / 3);
}

static Colour ice(Vec world, bool rim) {
    const Crazing floe = crazing_at(world, (Vec){19, 12}, CAUSTICS);
    const bool shine = floor_remainder(world.x + world.y + (int32_t)(floe.cell >> 8), 23) < 2;
    return colour_mix(0x98C4E0, WHITE,
                      rim || floe.inset < 3 ? 170 : floe.cell % 3 * 22 + shine * 60U);
}

static Colour open_water(const Waters *waters, Spot spot, int32_t offshore) {
    const Ramp ramp = waters->country->water;
    const Vec world = spot.world;
    const int32_t streak = (int32_t)(scatter((world.x + world.y * 3) >> 2, world.y, DEEP) % 8);
    const int32_t depth = cover_at(&waters->depths, spot.local.x, spot.local.y) + streak +
                          rolling(world.x, world.y, 5, DEEP) / 9;
    if (country_has(waters->country, TRAIT_FROZEN)) {
        const int32_t edge =
            offshore - 44 - (int32_t)(crazing_at(world, (Vec){19, 12}, CAUSTICS).cell % 40);
        if (edge < 0) {
            return ice(world, edge > -9);
        }
    }
    if (offshore < COVER_PER_PIXEL) {
        return ramp_tone(ramp, 6);
    }
    if (offshore < 5 * COVER_PER_PIXEL) {
        const int32_t phase = rolling(world.x, world.y, 6, SURF) / 4 - offshore * 3 / 4;
        return ramp_tone(ramp, 4) | at_phase(FIRST_SURF, phase);
    }
    const int32_t tone = clamp32(3 - (depth - 110) / 44, 0, 3);
    const Colour colour = ramp_tone(ramp, tone);
    return tone < 2 ? colour | ripple(world) : caustics(colour, ramp.light, world, tone * 70 - 150);
}

// A ford has no bank: the land shelves into it over wet sand, and its pebbles show.
static Colour ford(const Country *country, Vec world, int32_t wet, Colour land) {
    if (wet < 0) {
        return wet + blade(world) * 8 > -30 ? ramp_tone(country->earth, wet > -11 ? 2 : 4) : land;
    }
    if (wet < COVER_PER_PIXEL) {
        return ramp_tone(country->water, 6) |
               at_phase(FIRST_SURF, rolling(world.x, world.y, 6, SURF) / 4);
    }
    const int32_t swell = rolling(world.x, world.y, 4, GRAVEL);
    const Colour bed = colour_mix(colour_mix(ramp_tone(country->water, 4), WATER_4, 128),
                                  ramp_tone(country->earth, 4), wet + swell / 4 < 44 ? 110 : 30);
    const Crazing pebble = crazing_at(world, (Vec){6, 4}, GRAVEL);
    if (pebble.inset > 8 && (int32_t)(pebble.cell % 256) < swell + 40) {
        return colour_mix(bed, pebble.from_middle.y > 3 ? STONE_0 : STONE_4, 56);
    }
    return caustics(bed, country->water.light, world, 90);
}

// Earth and stones, dark under the turf and at the waterline.
static Colour bank(const Waters *waters, Spot spot, int32_t height) {
    const Ramp earth = waters->country->earth;
    if (wetness(waters, spot, 1 + (blade(spot.world) > 0)) < 0) {
        return colour_shaded(earth.dark, 70);
    }
    const Crazing stone = crazing_at(spot.world, (Vec){6, 4}, SHORE);
    if (stone.cell % 4 == 0 && stone.inset > 5) {
        return stone.from_middle.y < 0 ? STONE_3 : STONE_1;
    }
    return ramp_tone(earth, height < COVER_PER_PIXEL || stone.inset < 6
                                ? 0
                                : 1 + (int32_t)(stone.cell >> 9 & 1));
}

// We look from the south, so the bank shows its face, and its reflection, where land lies to the
// north.
static Colour water(const Waters *waters, Spot spot, Colour land) {
    const int32_t shore = cover_at(&waters->shore, spot.local.x, spot.local.y);
    if (shore < COVER_EDGE / 2) {
        return land;
    }
    const Ramp turf = waters->country->dyes[DYE_TURF];
    const int32_t wet = wetness(waters, spot, 0);
    const int32_t shoal = cover_at(&waters->fords, spot.local.x, spot.local.y);
    const int32_t fray = blade(spot.world);
    if (shoal > 0 &&
        2 * shoal + rolling(spot.world.x, spot.world.y, 4, GRAVEL) / 4 + fray * 8 > shore) {
        return ford(waters->country, spot.world, wet, land);
    }
    if (wet + fray * 5 < 0) {
        return wet + fray * 5 >= -COVER_PER_PIXEL
                   ? colour_mix(land, turf.dark, 190)
                   : colour_mix(land, turf.light, wet + fray * 6 > -26 ? 80 : 0);
    }
    const int32_t below_bank = wetness(waters, spot, BANK_HEIGHT);
    if (below_bank < 0) {
        return bank(waters, spot, -below_bank);
    }
    const Colour colour = open_water(waters, spot, min32(wet, below_bank));
    const bool reflects = below_bank >= COVER_PER_PIXEL &&
                          wetness(waters, spot, 2 * BANK_HEIGHT + (spot.world.x >> 2 & 1)) < 0;
    return reflects ? colour_shaded(colour, 70) : colour;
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
