// Grass, paths, floors, mud and water, pixel by pixel.
#include "view/camera.h"
#include "view/cover.h"

#include "base/memory.h"

enum {
    BANK_HEIGHT = 3,
    FENCE_FOOT = 12, // where in its tile a fence meets the ground
};

// Keeps the many uses of noise apart.
enum {
    BLADES = 10,
    GRAIN,
    LUSH,
    PATCHY,
    ROUGH,
    SHORE,
    DEEP,
    RIPPLES,
    SURF,
    WORN,
    GRIT,
    BEDDING,
    MIRE,
    FLAGS,
    GRAVEL
};

typedef struct {
    Vec local; // in the patch
    Vec world;
} Spot;

// From -1 to 1, the same for a few pixels down, so that it frays an edge into upright blades.
static int32_t blade(Vec world) {
    return (int32_t)(scatter(world.x, (world.y + (world.x & 1) * 2) >> 2, BLADES) % 3) - 1;
}

static Colour at_phase(int32_t first, int32_t phase) {
    return (Colour)(first + (phase & (PHASES - 1))) << 24;
}

// It grows darker in the `shelter` of a wood, which is a cover.
static Colour grass(Vec world, int32_t shelter) {
    static const Colour tones[] = {LEAF_3, GRASS_DEEP, GRASS_0, GRASS_1, GRASS_2, GRASS_3};
    const int32_t y = world.y + blade(world);
    const int32_t lush = 4 * rolling(world.x + y / 2, y, 8, LUSH) +
                         3 * rolling(world.x - y, y, 6, PATCHY) + rolling(world.x, y, 4, ROUGH);
    // Stray blades of the next tone up or down give the turf its grain.
    const uint32_t grain = scatter(world.x, (world.y + (world.x & 1)) >> 1, GRAIN) & 31;
    const int32_t stray = (grain == 0) * 300 - (grain == 1) * 300;
    const int32_t open = clamp32(lush + stray + 1520, 760, 2279);
    const Colour tone = tones[max32(open - shelter * 7, 0) / 380];
    return grain < 29 ? tone : tone | at_phase(FIRST_GUST, (world.x + y / 2 + lush / 6) >> 3);
}

static Colour path(const Cover *cover, Spot spot, Colour under) {
    const Vec world = spot.world;
    const int32_t inside = cover_at(cover, spot.local.x, spot.local.y) - COVER_EDGE +
                           rolling(world.x, world.y, 5, WORN) / 7 +
                           rolling(world.x, world.y, 3, WORN) / 10 + blade(world) * 7;
    if (inside < 0) {
        return inside > -22 ? colour_mix(under, EARTH_4, 64) : under;
    }
    if (inside < 14) {
        return EARTH_3;
    }
    const uint32_t grit = scatter(world.x >> 1, world.y, GRIT) % 48;
    if (grit < 2) {
        return grit == 0 ? EARTH_3 : EARTH_5;
    }
    const bool trodden = min32(inside, 96) + rolling(world.x, world.y, 4, GRIT) / 3 +
                             rolling(world.x, world.y, 6, GRIT) / 2 + (int32_t)grit / 3 >
                         92;
    return trodden ? colour_mix(EARTH_4, EARTH_5, 110) : EARTH_4;
}

static Ground ground_under(const Survey *survey, int32_t x, int32_t y) {
    const int32_t margin = SURVEY_MARGIN * TILE_SIZE;
    return (Ground)survey->ground[(y + margin) / TILE_SIZE][(x + margin) / TILE_SIZE];
}

// A fold's floor runs on to the foot of a fence, and spills a little at an open side.
static bool is_floor(const Survey *survey, Spot spot, Ground fold) {
    const Vec at = spot.local;
    if (ground_under(survey, at.x, at.y) != GROUND_FENCE) {
        const int32_t spill = (int32_t)(scatter(spot.world.x >> 3, spot.world.y, BEDDING) % 5) - 2;
        const Ground beside = ground_under(survey, at.x + spill,
                                           at.y + blade(spot.world) +
                                               rolling(spot.world.x, spot.world.y, 3, WORN) / 40);
        return (beside == GROUND_FENCE ? ground_under(survey, at.x, at.y) : beside) == fold;
    }
    const int32_t left = at.x - TILE_SIZE / 2;
    const int32_t top = at.y - FENCE_FOOT;
    uint32_t kinds = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        kinds |=
            1U << ground_under(survey, left + corner % 2 * TILE_SIZE, top + corner / 2 * TILE_SIZE);
    }
    return (kinds & 1U << fold) != 0 &&
           (kinds & (1U << GROUND_GRASS | 1U << GROUND_PATH | 1U << GROUND_FLOWERS)) == 0;
}

static Colour straw(Vec world) {
    const int32_t stalk = (int32_t)(scatter((world.x + world.y * 3) >> 2, world.y, BEDDING) % 96);
    const int32_t heap = rolling(world.x, world.y, 5, BEDDING) + stalk;
    if (heap + rolling(world.x, world.y, 7, WORN) < -120) {
        return colour_mix(STRAW_1, EARTH_3, 128); // trodden through to the earth
    }
    if (heap < -30) {
        return colour_mix(STRAW_1, STRAW_2, 110);
    }
    return heap < 80 ? STRAW_2 : STRAW_3;
}

// Short crests, each of which lights up from left to right in its own time.
static Colour ripple(Vec world) {
    const int32_t row = world.y >> 2;
    const int32_t x = world.x + (int32_t)(scatter(0, row, RIPPLES) & 15);
    const uint32_t chance = scatter(x >> 4, row, RIPPLES);
    const int32_t length = 3 + (int32_t)(chance & 3) * 2;
    const int32_t along = x & 15;
    const bool tip = length > 4 && (along == 0 || along == length - 1);
    if (along >= length || (world.y & 3) != 1 + tip || (chance >> 2 & 3) == 0) {
        return 0;
    }
    return at_phase(FIRST_RIPPLE, (int32_t)(chance >> 8) + along);
}

// The black fold is paved: pale, so that its sheep show, and with a pattern that straw lacks.
static Colour flagstones(Vec world) {
    const int32_t course = floor_divide(world.y, 6);
    const int32_t x = world.x + (int32_t)(scatter(0, course, FLAGS) % 9);
    const Vec within = {x - floor_divide(x, 9) * 9, world.y - course * 6};
    const uint32_t stone = scatter(floor_divide(x, 9), course, FLAGS);
    const bool corner = (within.x == 1 || within.x == 8) && (within.y == 0 || within.y == 4);
    if (within.x == 0 || within.y == 5 || (corner && (stone >> (within.x + within.y) & 1) != 0)) {
        return rolling(world.x, world.y, 5, FLAGS) > 40 ? colour_mix(STONE_2, LEAF_3, 120)
                                                        : colour_mix(STONE_1, STONE_2, 190);
    }
    return colour_mix(colour_mix(STONE_2, STONE_3, 110 + stone % 4 * 48), STONE_4,
                      within.y == 0 ? 70 : 0);
}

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
        return wet + blade(spot.world) * 6 > -22 ? colour_mix(land, GRASS_4, 120) : land;
    }
    if (wet < 0) {
        return LEAF_2;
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

static Colour farmyard(const Survey *survey, const Cover *trodden, Spot spot, Colour under) {
    if (is_floor(survey, spot, GROUND_FOLD)) {
        return straw(spot.world);
    }
    return is_floor(survey, spot, GROUND_BLACK_FOLD) ? flagstones(spot.world)
                                                     : path(trodden, spot, under);
}

void paint_soil(Patch *patch, const Survey *survey) {
    enum {
        TRODDEN = 1U << GROUND_PATH | 1U << GROUND_FOLD | 1U << GROUND_BLACK_FOLD,
        WET = 1U << GROUND_WATER | 1U << GROUND_FORD,
        MUDDY = 1U << GROUND_MUD,
    };
    const uint32_t kinds = survey_kinds(survey);
    const Cover trodden = cover_of(survey, TRODDEN, 1, 32);
    const Cover shelter = cover_of(survey, 1U << GROUND_HEDGE | 1U << GROUND_CRAG, 2, 0);
    const Cover mire = cover_of(survey, MUDDY, 1, 40);
    const Waters waters = {cover_of(survey, WET, 1, 52), cover_of(survey, 1U << GROUND_WATER, 2, 0),
                           cover_of(survey, 1U << GROUND_FORD, 1, 32)};
    const Vec origin = vec_scale(survey->origin, TILE_SIZE, 1);
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            const Spot spot = {{x, y}, {origin.x + x, origin.y + y}};
            Colour colour = grass(spot.world, cover_at(&shelter, x, y));
            colour = (kinds & TRODDEN) != 0 ? farmyard(survey, &trodden, spot, colour) : colour;
            colour = (kinds & MUDDY) != 0 ? mud(&mire, spot, colour) : colour;
            patch->pixels[y][x] = (kinds & WET) != 0 ? water(&waters, spot, colour) : colour;
        }
    }
}
