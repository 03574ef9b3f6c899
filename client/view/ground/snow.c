// Snow lies in drifts, deepest by a wood. It is blue enough for sheep to show on it.
#include "view/ground/brush.h"

enum { BELOW = 3 }; // how far a pixel looks, away from the sun, for the slope

static int32_t depth_at(const Cover *shelter, Spot spot) {
    const Vec at = spot.world;
    return rolling(at.x + at.y, at.y - at.x / 4, 7, SNOW) + rolling(at.x, at.y, 5, SNOW) / 3 +
           cover_at(shelter, spot.local.x, spot.local.y) * 2 + 22;
}

static Colour snow(Vec world, int32_t depth, int32_t below, Colour grass) {
    static const Ramp tones = {0x7C94BC, 0xC0D2EA, 0xF0F6FF};
    const uint32_t grain = scatter(world.x, world.y, SNOW);
    const int32_t fray = blade(world) * 2;
    if (depth + fray < 0) {
        return depth > -30 && grain % (uint32_t)(3 - depth) == 0 ? tones.middle : grass;
    }
    if (below + fray < 0) {
        return ramp_tone(tones, 1);
    }
    const int32_t slope = below - depth + (int32_t)(grain & 3);
    const Colour colour =
        colour_mix(tones.middle, tones.light, (slope > -6) * 50U + (slope > 7) * 60U);
    return grain % 211 == 0 ? colour | at_phase(FIRST_GLINT, (int32_t)(grain >> 12)) : colour;
}

void paint_snow(Patch *patch, const Survey *survey) {
    if (!country_has(survey->country, TRAIT_FROZEN)) {
        return;
    }
    const Cover shelter = cover_of(survey, 1U << GROUND_HEDGE, 2, 0);
    int32_t depths[PATCH_SIZE + BELOW][PATCH_SIZE + 1];
    for (int32_t y = 0; y < PATCH_SIZE + BELOW; y++) {
        for (int32_t x = 0; x <= PATCH_SIZE; x++) {
            depths[y][x] = depth_at(&shelter, spot_at(survey, x, y));
        }
    }
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            patch->pixels[y][x] = snow(spot_at(survey, x, y).world, depths[y][x],
                                       depths[y + BELOW][x + 1], patch->pixels[y][x]);
        }
    }
}
