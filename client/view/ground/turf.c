// Grass is laid like scales, in small tufts of one tone each. Where the tone changes, the edge is
// made of blades.
#include "view/ground/brush.h"

enum { TUFT_GAP = 4, TUFT_WIDTH = 7, SHADES = 11, STRIPE = 44 };

// How far each column of a tuft stands above its foot.
static const int8_t OUTLINES[][TUFT_WIDTH] = {
    {1, 3, 1, 4, 1, 3, 1}, {0, 2, 3, 1, 4, 2, 1}, {2, 1, 3, 2, 1, 3, 0}, {1, 2, 1, 2, 3, 1, 2}};

// Finer steps than a ramp's tones.
static Colour shade_of(Ramp ramp, int32_t shade) {
    return ramp_step(ramp, shade - SHADES / 2, SHADES / 2);
}

static int32_t height_at(int32_t x, int32_t y) {
    return 2 * rolling(x + y / 2, y - x / 5, 8, HILLS) + rolling(x - y, y + x / 4, 7, HILLS);
}

// In 64ths of a shade. Slopes that face the sun are lighter, and the edge of a wood is darker.
static int32_t brightness(const Country *country, Vec at, int32_t shelter) {
    const int32_t slope = height_at(at.x + 10, at.y + 10) - height_at(at.x - 10, at.y - 10);
    const int32_t mottle =
        rolling(at.x - at.y, at.y, 6, PATCHY) / 4 + rolling(at.x, at.y, 4, ROUGH) / 9;
    int32_t lie = clamp32(slope * 5 / 8, -96, 96) + mottle;
    if (country_has(country, TRAIT_MOWN)) {
        const int32_t across = at.y + at.x / 3 + rolling(at.x, at.y, 8, ROUGH) / 8;
        lie = lie / 2 + (floor_remainder(across, STRIPE) < STRIPE / 2 ? 40 : -34);
    }
    return SHADES / 2 * 64 + 32 + lie - shelter * 5 / 4;
}

static void lay_tuft(Patch *patch, Vec foot, const int8_t *outline, Colour body, Colour tips) {
    for (int32_t i = max32(-foot.x, 0); i < min32(TUFT_WIDTH, PATCH_SIZE - foot.x); i++) {
        const int32_t top = foot.y - outline[i];
        for (int32_t y = max32(top, 0); y <= min32(foot.y + TUFT_GAP, PATCH_SIZE - 1); y++) {
            patch->pixels[y][foot.x + i] = outline[i] >= 3 && y < top + 2 ? tips : body;
        }
    }
}

static void grow_tuft(Patch *patch, const Survey *survey, const Cover *shelter, Spot spot) {
    const Country *country = survey->country;
    const Vec at = spot.world;
    const uint32_t bits = scatter(at.x, at.y, TUFTS);
    const int32_t fray = (int32_t)(bits >> 27) - 16;
    const int32_t shade =
        (brightness(country, at, cover_at(shelter, spot.local.x, spot.local.y)) + fray / 2) / 64;
    const int32_t blushing =
        rolling(at.x + at.y, at.y, 8, BLUSH) + rolling(at.x, at.y, 5, BLUSH) / 3;
    const uint32_t blush = (uint32_t)clamp32((blushing + fray + 30) / 56, 0, 2) * 36;
    const int32_t lift = (bits >> 8) % 7 == 0 ? 1 : -((bits >> 8) % 13 == 1);
    const Ramp turf = country->dyes[DYE_TURF];
    lay_tuft(patch, (Vec){spot.local.x - 3 + (int32_t)(bits >> 4 & 1), spot.local.y},
             OUTLINES[bits % 4], colour_mix(shade_of(turf, shade), country->blush, blush),
             colour_mix(shade_of(turf, shade + lift), country->blush, blush));
}

void paint_turf(Patch *patch, const Survey *survey) {
    const Cover shelter = cover_of(survey, 1U << GROUND_HEDGE, 2, 0);
    for (int32_t y = -TUFT_GAP; y <= PATCH_SIZE; y += TUFT_GAP) {
        for (int32_t x = (y & TUFT_GAP) / 2 - TUFT_GAP; x <= PATCH_SIZE + TUFT_GAP; x += TUFT_GAP) {
            grow_tuft(patch, survey, &shelter, spot_at(survey, x, y));
        }
    }
}
