// Mud is churned into clods, with water standing in the hollows.
#include "view/ground/brush.h"

static const Ramp MUD = {0x34242A, 0x6A4A38, 0xA8845C};

static int32_t depth_at(const Cover *cover, Spot spot) {
    return cover_at(cover, spot.local.x, spot.local.y) - COVER_EDGE +
           rolling(spot.world.x, spot.world.y, 4, MIRE) / 5 + blade(spot.world) * 7;
}

static int32_t puddle_depth(Vec world, int32_t depth) {
    return rolling(world.x, world.y, 4, WORN) * 2 / 3 + rolling(world.x, world.y, 5, MIRE) * 2 / 3 +
           2 * min32(depth, 70) - 180;
}

static Colour puddle(const Country *country, Vec world, int32_t depth) {
    if (puddle_depth((Vec){world.x, world.y - 1}, depth) <= 0) {
        return ramp_tone(MUD, 0);
    }
    const bool shaded = puddle_depth((Vec){world.x - 1, world.y - 3}, depth) <= 0;
    return colour_mix(MUD.middle, ramp_tone(country->water, 4), shaded ? 100 : 170) | ripple(world);
}

static Colour mud(const Country *country, const Cover *cover, Spot spot, Colour under) {
    const Vec world = spot.world;
    const int32_t depth = depth_at(cover, spot);
    if (depth < 0) { // splashed
        const int32_t splash = (int32_t)(scatter(world.x >> 1, world.y, MIRE) % 256);
        return splash < depth + 50 ? ramp_tone(MUD, 4)
                                   : colour_mix(under, MUD.middle, depth > -20 ? 60 : 0);
    }
    if (depth < 40 && depth_at(cover, spot_moved(spot, 0, -1)) < 0) {
        return ramp_tone(MUD, 1);
    }
    const int32_t hollow = puddle_depth(world, depth);
    if (hollow > 0) {
        return puddle(country, world, depth);
    }
    const Crazing clod = crazing_at(
        (Vec){world.x, world.y + rolling(world.x, world.y, 4, GRIT) / 36}, (Vec){15, 7}, MIRE);
    const int32_t tone = 3 + (depth < 24) - (hollow > -22);
    if (clod.cell % 2 == 0 || clod.inset > 11) {
        return colour_mix(ramp_tone(MUD, tone), MUD.dark, hollow > -70 ? 24 : 0);
    }
    return ramp_tone(MUD, tone + (clod.from_middle.y < -4) - (clod.from_middle.y > 4));
}

void paint_mud(Patch *patch, const Survey *survey) {
    if ((survey_kinds(survey) & 1U << GROUND_MUD) == 0) {
        return;
    }
    const Cover mire = cover_of(survey, 1U << GROUND_MUD, 1, 40);
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            patch->pixels[y][x] =
                mud(survey->country, &mire, spot_at(survey, x, y), patch->pixels[y][x]);
        }
    }
}
