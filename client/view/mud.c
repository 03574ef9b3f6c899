#include "view/brush.h"

static int32_t puddle_depth(Vec world, int32_t inside) {
    return rolling(world.x, world.y, 4, WORN) + rolling(world.x, world.y, 5, MIRE) / 2 +
           2 * min32(inside, 70) - 195;
}

// Churned into ridges, with water standing in the hollows.
static Colour mud(const Cover *cover, Spot spot, Colour under) {
    const Vec world = spot.world;
    const int32_t inside = cover_at(cover, spot.local.x, spot.local.y) - COVER_EDGE +
                           rolling(world.x, world.y, 4, MIRE) / 6 + blade(world) * 6;
    if (inside < 0) {
        return inside > -44 ? colour_mix(under, EARTH_2, inside > -18 ? 150 : 70) : under;
    }
    const int32_t hollow = puddle_depth(world, inside);
    if (hollow > 0) {
        const bool shaded = puddle_depth((Vec){world.x, world.y - 1}, inside) <= 0;
        return shaded ? EARTH_0
                      : colour_mix(EARTH_2, WATER_4, hollow > 14 ? 130 : 80) | ripple(world);
    }
    const int32_t slope =
        rolling(world.x, world.y + 1, 3, MIRE) - rolling(world.x, world.y, 3, MIRE);
    if (slope > 44) {
        return colour_mix(EARTH_2, EARTH_3, 60);
    }
    if (slope < -44) {
        return colour_mix(EARTH_1, EARTH_0, 70);
    }
    const bool dry = hollow + blade(world) * 10 < -70;
    return colour_mix(EARTH_1, EARTH_2, dry ? 170 : 70);
}

void paint_mud(Patch *patch, const Survey *survey) {
    if ((survey_kinds(survey) & 1U << GROUND_MUD) == 0) {
        return;
    }
    const Cover mire = cover_of(survey, 1U << GROUND_MUD, 1, 40);
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            patch->pixels[y][x] = mud(&mire, spot_at(survey, x, y), patch->pixels[y][x]);
        }
    }
}
