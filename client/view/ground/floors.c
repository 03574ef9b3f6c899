// The floors of folds: straw for white sheep and flagstones for black.
#include "view/ground/brush.h"

enum {
    FOLDS = 1U << GROUND_FOLD | 1U << GROUND_BLACK_FOLD,
    OUTSIDE = 1U << GROUND_GRASS | 1U << GROUND_PATH | 1U << GROUND_FLOWERS,
    FENCE_FOOT = 12, // where in its tile a fence meets the ground
};

static Ground ground_under(const Survey *survey, int32_t x, int32_t y) {
    const int32_t margin = SURVEY_MARGIN * TILE_SIZE;
    return (Ground)survey->ground[(y + margin) / TILE_SIZE][(x + margin) / TILE_SIZE];
}

// A bit for each Ground that may show at a pixel. A fold's floor runs on to the foot of a fence,
// and spills a little at an open side.
static uint32_t floors_at(const Survey *survey, Spot spot) {
    const Vec at = spot.local;
    if (ground_under(survey, at.x, at.y) != GROUND_FENCE) {
        const int32_t spill = (int32_t)(scatter(spot.world.x >> 3, spot.world.y, BEDDING) % 9) - 4;
        const Ground beside = ground_under(survey, at.x + spill,
                                           at.y + blade(spot.world) +
                                               rolling(spot.world.x, spot.world.y, 3, WORN) / 24);
        return 1U << (beside == GROUND_FENCE ? ground_under(survey, at.x, at.y) : beside);
    }
    const int32_t left = at.x - TILE_SIZE / 2;
    const int32_t top = at.y - FENCE_FOOT;
    uint32_t kinds = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        kinds |=
            1U << ground_under(survey, left + corner % 2 * TILE_SIZE, top + corner / 2 * TILE_SIZE);
    }
    return (kinds & OUTSIDE) == 0 ? kinds : 0;
}

// Wisps of stalks, each lying its own way, in heaps that are trodden through to the earth in
// places.
static Colour straw(Vec world) {
    static const Ramp hay = {0x8A5C34, 0xD0AA5C, 0xFAE69C};
    static const Ramp trodden = {0x84603C, 0xA47C4C, 0xC49C60};
    const int32_t band =
        (world.y + (world.x >> 2 & 1) + rolling(world.x, world.y, 3, WORN) / 48) >> 2;
    const uint32_t wisp = scatter((world.x + band * 3) >> 3, band, BEDDING);
    const int32_t across = world.y + (world.x * ((int32_t)(wisp % 5) - 2) >> 2);
    const int32_t stalk = (int32_t)(scatter(across, (int32_t)wisp, BEDDING) % 64);
    const int32_t heap = rolling(world.x - world.y, world.y + world.x / 3, 8, BEDDING) / 2 +
                         rolling(world.x + world.y, world.y, 7, BEDDING) * 2 / 3 +
                         rolling(world.x, world.y, 5, WORN) / 2 +
                         rolling(world.x, world.y, 4, BEDDING) / 3;
    const int32_t thickness = heap + stalk * 2;
    if (thickness < -10 && stalk < 58) {
        return thickness < -56 ? ramp_step(trodden, (int32_t)(wisp >> 8) % 3 - 1, 4)
                               : ramp_tone(hay, 2);
    }
    const int32_t lift =
        clamp32((heap + stalk) / 50, 0, 2) * 3 + (stalk > 52) * 4 - (stalk < 8) * 4;
    return colour_mix(hay.middle, lift < 0 ? hay.dark : hay.light, (uint32_t)abs32(lift) * 16);
}

// Pale, so that its sheep show, and with a pattern that straw lacks.
static Colour flagstones(Vec world) {
    const Paving paving = paving_at(world, (Vec){11, 7});
    if (paving.joint) {
        return rolling(world.x, world.y, 5, FLAGS) > 40 ? colour_mix(STONE_2, LEAF_3, 120)
                                                        : colour_mix(STONE_1, STONE_2, 190);
    }
    const Colour stone = colour_mix(STONE_2, STONE_3, 110 + paving.stone % 4 * 48);
    return colour_mix(colour_mix(stone, EARTH_4, (paving.stone >> 8) % 3 * 20), STONE_4,
                      paving.top ? 90 : 0);
}

static Colour floor_or(const Survey *survey, Spot spot, Colour under) {
    const uint32_t floors = floors_at(survey, spot);
    if ((floors & 1U << GROUND_FOLD) != 0) {
        return straw(spot.world);
    }
    return (floors & 1U << GROUND_BLACK_FOLD) != 0 ? flagstones(spot.world) : under;
}

void paint_floors(Patch *patch, const Survey *survey) {
    if ((survey_kinds(survey) & FOLDS) == 0) {
        return;
    }
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            patch->pixels[y][x] = floor_or(survey, spot_at(survey, x, y), patch->pixels[y][x]);
        }
    }
}
