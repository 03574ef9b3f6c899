// A thick mass of rock is a cliff: a face toward the south, under a top of turf and bare stone.
#include "view/ground/brush.h"

enum {
    FACE_HEIGHT = 30,
    SHADOW = 8, // how far it falls to the right
    COLUMN_WIDTH = 11,
    SIDE = 9,     // how much of its sides and back shows
    SPARE = SIDE, // pixels of the plan on every side of the patch, besides the face below it
};

// Where the cliff stands, seen from straight above.
typedef struct {
    bool rock[SPARE + PATCH_SIZE + FACE_HEIGHT][SPARE + PATCH_SIZE + SPARE];
} Plan;

static const Ramp STONE = {0x2C2C44, 0x787C90, 0xD8D8CC};

static bool is_rock(const Plan *plan, int32_t x, int32_t y) {
    return plan->rock[SPARE + y][SPARE + x];
}

// The face is split into upright columns, each of which juts by its own amount.
static int32_t column_of(int32_t x) {
    return floor_divide(x + rolling(x, 0, 4, COLUMNS) / 24, COLUMN_WIDTH);
}

static void draw_plan(Plan *plan, const Survey *survey, Vec origin) {
    const Cover cover = cover_of(survey, 1U << GROUND_CRAG, 1, 72);
    for (int32_t x = -SPARE; x < PATCH_SIZE + SPARE; x++) {
        const int32_t jut = (int32_t)(scatter(column_of(origin.x + x), 0, OUTLINE) % 30);
        for (int32_t y = -SPARE; y < PATCH_SIZE + FACE_HEIGHT; y++) {
            const int32_t inside = cover_at(&cover, x, y) + jut - COVER_EDGE;
            plan->rock[SPARE + y][SPARE + x] =
                inside > 16 ||
                (inside > -16 && inside + rolling(origin.x + x, origin.y + y, 4, OUTLINE) / 8 > 0);
        }
    }
}

// Tall blocks, each lit from its upper left, that darken toward the foot. `height` is above it.
static Colour face(const Country *country, Vec world, int32_t height) {
    const Crazing block = crazing_at((Vec){world.x, world.y + world.x / 4}, (Vec){10, 19}, LEDGES);
    const int32_t gloom =
        (height < 4) + (height + (int32_t)(block.cell >> 8 & 7) < 16) + (height > FACE_HEIGHT - 4);
    const int32_t away = block.from_middle.x + block.from_middle.y; // from the sun
    if (height == 0 || block.inset < 3) {
        return ramp_tone(STONE, height == 0 ? 0 : 1 - gloom / 2);
    }
    if (block.inset < 8 && block.from_middle.y < -10 && block.cell % 3 == 0) {
        return ramp_tone(country->dyes[DYE_TURF], 3 - gloom);
    }
    const int32_t bevel = block.inset < 11 ? (away < -4) - (away > 4) : 0;
    const bool seam = scatter(world.x / 3, world.y, block.cell) % 19 == 0;
    return colour_mix(
        ramp_tone(STONE, max32(3 + (int32_t)(block.cell >> 4 & 1) + bevel - gloom - seam, 1)),
        country->earth.middle, (block.cell >> 12) % 3 * 14);
}

// Slabs break through the turf, each with a lit edge and a step below it.
static Colour top(Vec world, Colour turf) {
    const Crazing slab = crazing_at(world, (Vec){20, 13}, BARE);
    const Vec middle = {world.x - slab.from_middle.x * 20 / 32,
                        world.y - slab.from_middle.y * 13 / 32};
    const int32_t bare =
        rolling(middle.x + middle.y / 2, middle.y, 7, BARE) + (int32_t)(slab.cell >> 26) - 6;
    if (bare < 0 || slab.inset < 3 + max32(30 - bare, 0) / 4) {
        return bare > 0 ? colour_shaded(turf, 70) : turf;
    }
    const bool edge = slab.inset < 9 + max32(30 - bare, 0) / 4;
    const int32_t bevel = slab.from_middle.y > 3 ? -2 : slab.from_middle.x < 6;
    const bool pitted = scatter(world.x >> 1, world.y, BARE) % 29 == 0;
    return ramp_tone(STONE, 4 + (edge ? bevel : -pitted));
}

static bool near_edge(const Plan *plan, int32_t x, int32_t y, int32_t reach) {
    return !is_rock(plan, x - reach, y) || !is_rock(plan, x + reach, y) ||
           !is_rock(plan, x, y - reach);
}

// Turf hangs over the brink.
static Colour cliff(const Country *country, const Plan *plan, Spot spot, int32_t height,
                    Colour turf) {
    const Vec at = spot.local;
    const int32_t brink = FACE_HEIGHT - 3 + blade(spot.world);
    const int32_t side = SIDE - 1 + blade((Vec){spot.world.y / 5 + spot.world.x / 7, 0});
    if (near_edge(plan, at.x, at.y, 1)) {
        return STONE.dark;
    }
    if (height < brink) {
        return face(country, spot.world, height);
    }
    if (near_edge(plan, at.x, at.y, side - 2)) { // the right side is in shade
        return face(country, spot.world, is_rock(plan, at.x + side, at.y) ? 20 : 3);
    }
    if (height == brink || near_edge(plan, at.x, at.y, side - 1)) {
        return colour_shaded(country->dyes[DYE_TURF].dark, 60);
    }
    const Colour heath = colour_mix(turf, country->dyes[DYE_NEEDLE].middle, 130);
    return height < FACE_HEIGHT || near_edge(plan, at.x, at.y, side) ? turf
                                                                     : top(spot.world, heath);
}

void paint_crags(Patch *patch, const Survey *survey) {
    if ((survey_kinds(survey) & 1U << GROUND_CRAG) == 0) {
        return;
    }
    const Vec origin = vec_scale(survey->origin, TILE_SIZE, 1);
    Plan plan;
    draw_plan(&plan, survey, origin);
    for (int32_t x = 0; x < PATCH_SIZE; x++) {
        int32_t height = -1;
        for (int32_t y = PATCH_SIZE + FACE_HEIGHT - 1; y >= 0; y--) {
            height = is_rock(&plan, x, y) ? height + 1 : -1;
            if (y >= PATCH_SIZE) {
                continue;
            }
            Colour *pixel = &patch->pixels[y][x];
            if (height >= 0) {
                *pixel = cliff(survey->country, &plan, spot_at(survey, x, y), height, *pixel);
            } else if (is_rock(&plan, x - SHADOW, y - 4) || is_rock(&plan, x - 2, y - 3)) {
                *pixel = colour_shaded(*pixel, 92);
            }
        }
    }
}
