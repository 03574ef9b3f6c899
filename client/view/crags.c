// A thick mass of rock is a cliff: a face toward the south, under a top of heath and bare stone.
#include "base/memory.h"
#include "view/camera.h"
#include "view/cover.h"

enum {
    FACE_HEIGHT = 22,
    RIM = 3,
    SHADOW = 6, // how far it falls to the right
    COLUMN_WIDTH = 9,
    SPARE = SHADOW, // pixels of the plan on every side of the patch, besides the face below it
};

// Keeps the many uses of noise apart.
enum { OUTLINE = 50, COLUMNS, LEDGES, BARE, HEATH, SPECKS };

// Where the cliff stands, seen from straight above.
typedef struct {
    bool rock[SPARE + PATCH_SIZE + FACE_HEIGHT][SPARE + PATCH_SIZE + SPARE];
} Plan;

static const Colour STONE[] = {STONE_0, STONE_1, STONE_2, STONE_3, STONE_4};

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

// `height` is above the foot.
static Colour face(Vec world, int32_t height) {
    const int32_t column = column_of(world.x);
    const int32_t slab = world.y + (int32_t)(scatter(column, 0, LEDGES) % 13) + world.x / 5 % 2;
    const uint32_t block = scatter(column, floor_divide(slab, 13), LEDGES);
    const int32_t down = slab - floor_divide(slab, 13) * 13;
    if (height == 0 || column_of(world.x + 1) != column || down == 12) {
        return height == 0 || block % 3 != 0 ? STONE_0 : STONE_1;
    }
    const bool lit = column_of(world.x - 2) != column || down == 0;
    const Colour stone = colour_mix(STONE[1 + lit], STONE[2 + lit], block % 4 * 64);
    if (down < 2 && block % 5 == 0) {
        return down == 0 ? LEAF_4 : LEAF_2;
    }
    return colour_shaded(stone, (uint32_t)max32(9 - height, 0) / 3 * 22);
}

static int32_t bareness(int32_t x, int32_t y) {
    return rolling(x + y / 2, y, 6, BARE) + rolling(x, y, 4, BARE) / 3 - 5;
}

static Colour top(Vec world) {
    const uint32_t speck = scatter(world.x >> 1, world.y, SPECKS) % 32;
    const int32_t bare = bareness(world.x, world.y);
    if (bare > 0) { // in shelves, each with a lit edge and a dark step below it
        const int32_t shelf = bare / 44;
        if (floor_divide(bareness(world.x, world.y + 2) - 1, 44) < shelf) {
            return STONE_1;
        }
        const bool edge = floor_divide(bareness(world.x - 1, world.y - 1) - 1, 44) < shelf;
        return edge ? STONE_4
                    : colour_mix(STONE_2, STONE_3,
                                 speck == 0 ? 0 : 110 + 60 * (uint32_t)min32(shelf, 2));
    }
    const int32_t heath = rolling(world.x, world.y, 5, HEATH) + (int32_t)speck * 3;
    if (heath > 85) {
        return speck % 4 == 0 ? colour_mix(VIOLET, PINK, 90)
                              : colour_mix(THORN_2, VIOLET, speck % 4 * 30);
    }
    return colour_mix(heath < -10 ? LEAF_3 : LEAF_2, STONE_2, speck < 3 ? 40 : 90);
}

static bool near_edge(const Plan *plan, int32_t x, int32_t y, int32_t reach) {
    return !is_rock(plan, x - reach, y) || !is_rock(plan, x + reach, y) ||
           !is_rock(plan, x, y - reach);
}

static Colour cliff(const Plan *plan, Vec at, Vec world, int32_t height) {
    if (near_edge(plan, at.x, at.y, 1)) {
        return STONE_0;
    }
    if (height < FACE_HEIGHT - RIM) {
        return face(world, height);
    }
    if (height < FACE_HEIGHT) {
        return height == FACE_HEIGHT - RIM ? STONE_4 : STONE_3;
    }
    if (near_edge(plan, at.x, at.y, RIM + 1)) {
        return is_rock(plan, at.x + RIM + 1, at.y) ? STONE_3 : STONE_1;
    }
    return top(world);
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
                *pixel = cliff(&plan, (Vec){x, y}, vec_add(origin, (Vec){x, y}), height);
            } else if (is_rock(&plan, x - SHADOW, y - 4) || is_rock(&plan, x - 2, y - 3)) {
                *pixel = colour_shaded(*pixel, 92);
            }
        }
    }
}
