#include "backdrop/overworld.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "backdrop/landscaping.h"
#include "base/memory.h"
#include "hud/figures.h"
#include "level/level_file.h"
#include "ui/paint.h"

// In tiles.
enum { FIRST_STOP = 20, STOP_GAP = 14, HEIGHT = 32, NORTH_WOODS = 10, SOUTH_WOODS = 7 };
enum { WIDTH = 2 * FIRST_STOP + (CAMPAIGN_LEVELS - 1) * STOP_GAP };

enum { MOST_SHEEP = 160, SHEEP_GAP = 11 };

static const int32_t STOP_ROWS[CAMPAIGN_LEVELS] = {18, 16, 19, 16, 18, 17, 15, 18, 16, 15, 18, 17};

// Every place in these tables is in tiles from a level's stop.
static const struct {
    const char *level;
    Plot plot;
} PLOTS[] = {
    {"dawn", {GROUND_WATER, {-11, -1}, .reach = {3, 2}}},
    {"dawn", {GROUND_FLOWERS, {4, -5}, .reach = {4, 2}}},
    {"dawn", {GROUND_PATH, {-2, -2}, .reach = {3, 2}}},
    {"dawn", {GROUND_FLOWERS, {-8, 3}, .reach = {4, 2}}},
    {"orchard", {GROUND_FLOWERS, {0, 4}, .reach = {5, 2}}},
    {"brook", {GROUND_MUD, {-1, -5}, .reach = {3, 2}}},
    {"brook", {GROUND_WATER, {5, 0}, .reach = {2, 24}}},
    {"brook", {GROUND_WATER, {3, -9}, .reach = {5, 3}}},
    {"thicket", {GROUND_HEDGE, {-4, -7}, .reach = {3, 4}}},
    {"thicket", {GROUND_HEDGE, {5, -6}, .reach = {3, 4}}},
    {"thicket", {GROUND_HEDGE, {1, 6}, .reach = {5, 3}}},
    {"latch", {GROUND_FOLD, {0, -7}, {4, 2}, FACING_DOWN}},
    {"latch", {GROUND_FLOWERS, {5, 3}, .reach = {3, 2}}},
    {"haylane", {GROUND_PATH, {4, 0}, .reach = {1, 40}}},
    {"haylane", {GROUND_FLOWERS, {-3, -5}, .reach = {3, 3}}},
    {"crag", {GROUND_ROCK, {1, -10}, .reach = {8, 6}}},
    {"crag", {GROUND_ROCK, {2, 8}, .reach = {6, 4}}},
    {"market", {GROUND_FOLD, {-2, -6}, {3, 2}, FACING_DOWN}},
    {"market", {GROUND_BLACK_FOLD, {4, -6}, {3, 2}, FACING_DOWN}},
    {"locks", {GROUND_WATER, {-4, 0}, .reach = {1, 40}}},
    {"locks", {GROUND_WATER, {5, 0}, .reach = {1, 40}}},
    {"moor", {GROUND_ROCK, {0, -11}, .reach = {7, 4}}},
    {"moor", {GROUND_MUD, {-3, 4}, .reach = {3, 1}}},
    {"banks", {GROUND_WATER, {0, -6}, .reach = {8, 1}}},
    {"banks", {GROUND_WATER, {7, -11}, .reach = {2, 6}}},
    {"drove", {GROUND_PATH, {4, -1}, .reach = {7, 2}}},
    {"drove", {GROUND_FOLD, {13, 1}, {3, 3}, FACING_LEFT}},
};

static const struct {
    const char *level;
    KindId kind;
    Vec corner, size; // the size is for kinds that stretch
} SIGHTS[] = {
    {"dawn", KIND_BARN, .corner = {-7, -9}},    {"dawn", KIND_TREE, .corner = {-11, -8}},
    {"orchard", KIND_TREE, .corner = {-6, -6}}, {"orchard", KIND_TREE, .corner = {-2, -9}},
    {"orchard", KIND_TREE, .corner = {2, -7}},  {"orchard", KIND_TREE, .corner = {5, -4}},
    {"orchard", KIND_TREE, .corner = {-4, 1}},  {"thicket", KIND_BRAMBLE, {-1, -7}, {4, 2}},
    {"latch", KIND_GATE, {-1, -5}, {3, 1}},     {"latch", KIND_PLATE, .corner = {4, -4}},
    {"haylane", KIND_CART, .corner = {3, -7}},  {"crag", KIND_CAVE, .corner = {-1, -7}},
    {"crag", KIND_WOLF, .corner = {4, -3}},     {"crag", KIND_BOULDER, .corner = {-5, -4}},
    {"locks", KIND_PLATE, .corner = {2, 2}},    {"locks", KIND_GATE, {-2, -5}, {6, 1}},
    {"moor", KIND_BOULDER, .corner = {-5, -5}}, {"moor", KIND_WOLF, .corner = {-1, -6}},
    {"moor", KIND_BOULDER, .corner = {3, 3}},   {"drove", KIND_BARN, .corner = {-3, -10}},
    {"drove", KIND_BARN, .corner = {5, -9}},
};

static const struct {
    const char *level;
    Vec middle;
    int32_t count;
    bool black;
} FLOCKS[] = {
    {"dawn", {4, -4}, .count = 5},     {"orchard", {-1, -4}, .count = 3},
    {"orchard", {3, 3}, .count = 4},   {"brook", {-4, -5}, .count = 6},
    {"thicket", {1, -9}, .count = 3},  {"latch", {0, -7}, .count = 4},
    {"haylane", {-2, -6}, .count = 8}, {"crag", {-3, 3}, .count = 4},
    {"market", {-2, -6}, .count = 5},  {"market", {4, -6}, 5, true},
    {"locks", {1, -7}, .count = 7},    {"moor", {0, 3}, .count = 3},
    {"banks", {-1, -9}, .count = 6},   {"banks", {4, -3}, .count = 5},
    {"drove", {6, 2}, .count = 26},    {"drove", {13, 1}, .count = 9},
};

static int32_t stop_of(const char *level) {
    int32_t stop = 0;
    for (size_t i = 0; strcmp(level_shipped_name(i), level) != 0; i++) {
        stop += level_group(level_shipped_name(i)) == LEVEL_GROUP_CAMPAIGN;
    }
    return stop;
}

static Vec from_stop(const char *level, Vec offset) {
    const int32_t stop = stop_of(level);
    return vec_add((Vec){FIRST_STOP + stop * STOP_GAP, STOP_ROWS[stop]}, offset);
}

Point overworld_road(float along) {
    const int32_t stop = clamp32((int32_t)floorf(along), 0, CAMPAIGN_LEVELS - 2);
    const float share = 0.5F - cosf(SDL_clamp(along - (float)stop, 0, 1) * (float)M_PI) / 2;
    const float row =
        (float)STOP_ROWS[stop] + (float)(STOP_ROWS[stop + 1] - STOP_ROWS[stop]) * share;
    return point_times((Point){FIRST_STOP + along * STOP_GAP + 0.5F, row + 0.5F}, TILE_SIZE);
}

static Ground ground_of(const Plot plots[COUNT_OF(PLOTS)], Vec tile) {
    const float along = (float)(tile.x - FIRST_STOP) / STOP_GAP;
    const float south = (float)tile.y + 0.5F - overworld_road(along).y / TILE_SIZE;
    const float ragged = sinf((float)tile.x * 0.55F) + sinf((float)tile.x * 0.23F);
    const bool wooded = south < ragged - NORTH_WOODS || south > ragged + SOUTH_WOODS ||
                        min32(tile.x, WIDTH - 1 - tile.x) < 3 + (int32_t)(south * south / 14);
    Ground ground = wooded ? GROUND_HEDGE : GROUND_GRASS;
    for (size_t i = 0; i < COUNT_OF(PLOTS); i++) {
        ground = plot_over(plots[i], tile, ground);
    }
    const float stop = SDL_clamp(roundf(along), 0, CAMPAIGN_LEVELS - 1);
    const bool paved = hypotf((along - stop) * STOP_GAP * 0.7F, south) < 1.9F ||
                       (fabsf(south) < 1.05F && along > 0 && along < CAMPAIGN_LEVELS - 1);
    const Ground road = ground == GROUND_WATER ? GROUND_FORD : GROUND_PATH;
    return paved ? road : ground;
}

static void lay_ground(Level *level) {
    Plot plots[COUNT_OF(PLOTS)];
    for (size_t i = 0; i < COUNT_OF(PLOTS); i++) {
        plots[i] = PLOTS[i].plot;
        plots[i].middle = from_stop(PLOTS[i].level, plots[i].middle);
    }
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        level->ground[i] = (uint8_t)ground_of(plots, (Vec){i % WIDTH, i / WIDTH});
    }
}

static void place_sights(Scene *scene) {
    Level *level = &scene->level;
    for (size_t i = 0; i < COUNT_OF(SIGHTS); i++) {
        const KindId kind = SIGHTS[i].kind;
        Box box = box_of_kind(kind, from_stop(SIGHTS[i].level, SIGHTS[i].corner));
        if (kind_is(kind, KIND_STRETCHES)) {
            box.width = SIGHTS[i].size.x * TILE_SIZE;
            box.height = SIGHTS[i].size.y * TILE_SIZE;
        }
        if (kind_is(kind, KIND_SCENERY)) {
            level->props[level->prop_count++] = (Prop){kind, box};
            continue;
        }
        const Facing facing = kind == KIND_CART ? FACING_DOWN : FACING_LEFT;
        scene->things[level->thing_count] =
            (SceneThing){{{(float)box.x, (float)box.y}, .facing = facing, .stride = -1},
                         kind == KIND_WOLF ? WOLF_ENTERING : THING_IDLE, // which shows no gauge
                         .visible = true,
                         .amount = kind == KIND_GATE ? 0 : 1};
        level->things[level->thing_count++] = (Placement){
            kind, box, .link = kind != KIND_WOLF ? stop_of(SIGHTS[i].level) : 0, .facing = facing};
    }
}

// Places that fill a disc evenly from the middle out. The first n reach about the root of n.
static Point sunflower_seed(int32_t index) {
    const float angle = (float)index * 2.39996F;
    return point_times((Point){cosf(angle), sinf(angle)}, sqrtf((float)index + 0.5F));
}

static void place_flocks(Scene *scene) {
    for (size_t i = 0; i < COUNT_OF(FLOCKS); i++) {
        const Vec middle = vec_scale(from_stop(FLOCKS[i].level, FLOCKS[i].middle), TILE_SIZE, 1);
        for (int32_t k = 0; k < FLOCKS[i].count; k++) {
            const uint32_t chance = paint_speckle((Vec){(int32_t)i, k});
            const Point off = point_times(sunflower_seed(k), SHEEP_GAP);
            const Figure figure = {{(float)middle.x + off.x * 1.2F, (float)middle.y + off.y * 0.8F},
                                   .facing = (Facing)(chance % 3),
                                   .gait = chance % 2 == 0 ? GAIT_REST : GAIT_STAND,
                                   .stride = -1};
            scene->sheep[scene->sheep_count] =
                (SceneSheep){figure, (uint16_t)scene->sheep_count, .black = FLOCKS[i].black};
            scene->sheep_count++;
        }
    }
    scene->level.sheep_count = scene->sheep_count;
}

Scene *overworld_create(void) {
    Scene *scene = allocate(1, sizeof *scene);
    scene->round = 1;
    scene->phase = PHASE_HERDING;
    scene->sheep = allocate(MOST_SHEEP, sizeof *scene->sheep);
    Level *level = &scene->level;
    *level = (Level){.rules = RULES_PASTURE, WIDTH, HEIGHT, allocate(WIDTH, HEIGHT)};
    lay_ground(level);
    place_sights(scene);
    place_flocks(scene);
    return scene;
}

void overworld_destroy(Scene *scene) {
    level_release(&scene->level);
    free(scene->sheep);
    free(scene);
}

void overworld_place_dog(Scene *scene, int32_t coat, float along, float speed, Micros now) {
    Figure dog = speed == 0 ? figure_at(now, FACING_DOWN, GAIT_REST)
                            : figure_at(now, speed > 0 ? FACING_RIGHT : FACING_LEFT, GAIT_RUN);
    dog.position = point_plus(overworld_road(along), (Point){-0.5F, -0.5F}, SPRITE_SIZE);
    dog.velocity.x = speed * STOP_GAP * TILE_SIZE;
    scene->dogs[0] = (SceneDog){dog, .present = true, .coat = coat};
}
