// Paths lie a little below the turf, which overhangs and shades their edges.
#include "view/ground/brush.h"

enum { TRODDEN = 1U << GROUND_PATH | 1U << GROUND_FOLD | 1U << GROUND_BLACK_FOLD };

// How far into the path a pixel is, in cover; negative on the grass.
static int32_t depth_at(const Cover *cover, Spot spot) {
    const Vec at = spot.world;
    const int32_t inside = cover_at(cover, spot.local.x, spot.local.y) - COVER_EDGE;
    if (inside < -80) {
        return inside;
    }
    // Where it is broad, islands of grass hold out.
    const int32_t island =
        max32(rolling(at.x, at.y, 6, PATCHY) + rolling(at.x, at.y, 3, PATCHY) / 3 - 56, 0) *
        max32(inside - 64, 0) / 26;
    return inside - island + rolling(at.x, at.y, 5, WORN) / 6 + rolling(at.x, at.y, 3, WORN) / 7;
}

static bool is_bare(const Cover *cover, Spot spot) {
    return depth_at(cover, spot) + blade(spot.world) * 9 >= 0;
}

static int32_t puddle_at(Vec at, int32_t depth) {
    return rolling(at.x, at.y, 5, MIRE) + rolling(at.x, at.y, 3, MIRE) / 6 + min32(depth, 60) * 2 -
           165;
}

static Colour puddle(Ramp earth, Vec at, int32_t depth) {
    if (puddle_at((Vec){at.x, at.y - 1}, depth) <= 0) {
        return ramp_tone(earth, 0);
    }
    return colour_mix(ramp_tone(earth, 2), WATER_4, 150) | ripple(at);
}

// Beaten pale in flakes, each with a lip on its shaded side, and here and there down to its stones.
static Colour beaten_earth(Ramp earth, Vec at, int32_t depth) {
    const uint32_t grit = scatter((at.x + (at.y & 1)) >> 1, at.y, GRIT) % 64;
    const int32_t wear = min32(depth, 90) + rolling(at.x, at.y, 6, GRIT) / 2 - 70;
    const int32_t flake = wear + rolling(at.x, at.y, 4, GRIT) / 3 + (int32_t)grit / 8;
    const int32_t above = wear + rolling(at.x, at.y - 1, 4, GRIT) / 3 + (int32_t)grit / 8;
    const int32_t stony = rolling(at.x, at.y, 6, GRAVEL) - 30;
    const Crazing stone = stony > 0 ? crazing_at(at, (Vec){8, 6}, GRAVEL) : (Crazing){0};
    if (stone.inset > 9 && (int32_t)(stone.cell % 200) < stony) {
        const bool lip = stone.inset < 17 && stone.from_middle.y > 2;
        return colour_mix(ramp_tone(earth, lip ? 1 : 5), STONE_3, 50);
    }
    if (grit < 2) {
        return ramp_tone(earth, grit == 0 ? 2 : 5);
    }
    if (flake > 0) {
        return colour_mix(ramp_tone(earth, 3), ramp_tone(earth, 4), flake > 44 ? 256 : 150);
    }
    return colour_mix(ramp_tone(earth, 3), ramp_tone(earth, 2), above > 0 || flake < -58 ? 110 : 0);
}

static Colour lane(const Country *country, const Cover *cover, Spot spot, int32_t depth) {
    const Ramp earth = country->earth;
    if (country_has(country, TRAIT_PAVED)) {
        const Paving paving = paving_at(spot.world, (Vec){7, 5});
        const int32_t laid = depth_at(cover, spot_moved(spot, paving.middle.x, paving.middle.y));
        if (laid > 8 + (int32_t)(paving.stone >> 27)) {
            const Colour stone =
                colour_mix(ramp_tone(earth, 3 + (int32_t)(paving.stone % 2) + paving.top),
                           paving.stone & 2 ? EARTH_3 : STONE_2, (paving.stone >> 8) % 4 * 22);
            return paving.joint ? ramp_tone(earth, 2) : stone;
        }
    }
    if (country_has(country, TRAIT_SODDEN) && puddle_at(spot.world, depth) > -14) {
        return puddle_at(spot.world, depth) > 0 ? puddle(earth, spot.world, depth)
                                                : ramp_tone(earth, 2);
    }
    return beaten_earth(earth, spot.world, depth);
}

static Colour path(const Country *country, const Cover *cover, Spot spot, Colour grass) {
    const int32_t depth = depth_at(cover, spot);
    if (depth < -40) {
        return grass;
    }
    const Ramp turf = country->dyes[DYE_TURF];
    if (!is_bare(cover, spot)) {
        if (is_bare(cover, spot_moved(spot, 0, 1))) {
            return colour_mix(grass, turf.dark, 130);
        }
        const uint32_t worn = depth + blade(spot.world) * 9 > -26 ? 50 : 0;
        return colour_mix(grass, turf.light, is_bare(cover, spot_moved(spot, 0, -1)) ? 110 : worn);
    }
    if (depth < 40 && !is_bare(cover, spot_moved(spot, 0, -1))) {
        return ramp_tone(country->earth, 1);
    }
    if (depth < 50 && !is_bare(cover, spot_moved(spot, -1, -2))) {
        return ramp_tone(country->earth, 2);
    }
    return lane(country, cover, spot, depth);
}

void paint_paths(Patch *patch, const Survey *survey) {
    if ((survey_kinds(survey) & TRODDEN) == 0) {
        return;
    }
    const Cover cover = cover_of(survey, TRODDEN, 1, 32);
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            patch->pixels[y][x] =
                path(survey->country, &cover, spot_at(survey, x, y), patch->pixels[y][x]);
        }
    }
}
