// Decides which stamps go where: tufts and flowers, fences, hedges, rocks and trees. Whatever
// stands up keeps to its own solid tiles, so it can be painted into the ground, under the animals.
#include "view/noise.h"
#include "view/stamping.h"

#include "base/memory.h"

enum {
    REACH = 2,          // how many tiles beyond its own a stamp or its shadow can fall
    MOST_PER_TILE = 12, // of the stamps in one layer
    MAX_PLACED = (PATCH_TILES + 2 * REACH) * (PATCH_TILES + 2 * REACH) * MOST_PER_TILE,
};

// Keeps the many uses of noise apart.
enum { STANDING = 30, TUSSOCKS, BLOOMS, FINDS, REED_BEDS, PINEWOODS, DAISIES, STREWN };

typedef struct {
    const Survey *survey;
    Vec tile;  // in the patch: the one being furnished
    Vec world; // the same tile, in the level
    int32_t count;
    Placed placed[MAX_PLACED];
} Layer;

static int32_t ground_beside(const Layer *layer, int32_t dx, int32_t dy) {
    return survey_ground(layer->survey, layer->tile.x + dx, layer->tile.y + dy);
}

static uint32_t chance(const Layer *layer, uint32_t salt) {
    return scatter(layer->world.x, layer->world.y, salt);
}

// The offset is from the tile's middle.
static void place(Layer *layer, Stamp stamp, uint32_t variant, Vec offset) {
    const Vec middle = {layer->tile.x * TILE_SIZE + TILE_SIZE / 2 + offset.x,
                        layer->tile.y * TILE_SIZE + TILE_SIZE / 2 + offset.y};
    layer->placed[layer->count++] = (Placed){stamp, (int32_t)(variant % STAMP_VARIANTS), middle};
}

static Vec jitter(uint32_t bits, int32_t reach) {
    const uint32_t span = (uint32_t)(2 * reach + 1);
    return (Vec){(int32_t)((bits >> 8) % span) - reach, (int32_t)((bits >> 20) % span) - reach};
}

static void strew(Layer *layer, Stamp stamp, int32_t count, int32_t reach) {
    for (int32_t i = 0; i < count; i++) {
        const uint32_t bits = chance(layer, STREWN + stamp * MOST_PER_TILE + (uint32_t)i);
        place(layer, stamp, bits, jitter(bits, reach));
    }
}

static int32_t count_round(const Layer *layer, int32_t ground) {
    int32_t count = 0;
    for (int32_t i = 0; i < 9; i++) {
        count += ground_beside(layer, i % 3 - 1, i / 3 - 1) == ground;
    }
    return count;
}

// Flowers grow in drifts of one colour, which mingle where they meet.
static void sow_flowers(Layer *layer, int32_t reach) {
    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t bits = chance(layer, BLOOMS + i * 100);
        const Vec near = vec_add(layer->world, jitter(chance(layer, FINDS + i * 100), 2));
        const uint32_t drift = scatter(near.x >> 3, near.y >> 3, BLOOMS);
        place(layer, STAMP_FLOWER, drift * FLOWER_SHAPES + bits % FLOWER_SHAPES,
              jitter(bits, reach));
    }
}

// Stones mark where a ford drops into deep water.
static void edge_ford(Layer *layer) {
    for (Facing side = FACING_RIGHT; side <= FACING_UP; side++) {
        const Vec out = facing_step(side);
        for (int32_t i = -1; i <= 1 && ground_beside(layer, out.x, out.y) == GROUND_WATER; i += 2) {
            const uint32_t bits = chance(layer, STANDING + side * 100 + (uint32_t)i);
            const Vec along = {out.y * i * 4, out.x * i * 4};
            place(layer, STAMP_COBBLE, bits,
                  vec_add(vec_add(vec_scale(out, 8, 1), along), jitter(bits, 1)));
        }
    }
}

static void furnish_flat(Layer *layer) {
    const uint32_t bits = chance(layer, FINDS);
    const bool by_water = count_round(layer, GROUND_WATER) + count_round(layer, GROUND_FORD) > 0;
    const int32_t reach = by_water || count_round(layer, GROUND_PATH) > 0 ? 4 : 8;
    const int32_t tussocks = rolling(layer->world.x, layer->world.y, 3, TUSSOCKS);
    switch (ground_beside(layer, 0, 0)) {
    case GROUND_GRASS:
        strew(layer, STAMP_TUFT, (tussocks + (int32_t)(bits >> 25) + 30) / 52, reach);
        strew(layer, STAMP_FIND, bits % 23 == 0, 2);
        strew(layer, STAMP_DAISIES,
              (rolling(layer->world.x, layer->world.y, 2, DAISIES) + (int32_t)(bits >> 26) - 70) /
                  36,
              reach);
        strew(layer, STAMP_FERN,
              count_round(layer, GROUND_HEDGE) + count_round(layer, GROUND_CRAG) >= 2 &&
                  bits % 5 < 2,
              4);
        break;
    case GROUND_FLOWERS:
        strew(layer, STAMP_TUFT, 3, reach);
        sow_flowers(layer, reach);
        break;
    case GROUND_PATH:
        strew(layer, STAMP_PEBBLE, bits % 3 == 0, 4);
        strew(layer, STAMP_TUFT, tussocks > 10 && bits % 5 == 1, 6);
        strew(layer, STAMP_STRAW, min32(count_round(layer, GROUND_FOLD), 2), 7);
        break;
    case GROUND_FOLD:
        strew(layer, STAMP_STRAW, 4, 8);
        strew(layer, STAMP_HAY, count_round(layer, GROUND_FENCE) >= 3 && bits % 4 == 0, 2);
        break;
    case GROUND_CRAG:
        break;
    case GROUND_BLACK_FOLD:
        strew(layer, STAMP_STRAW, bits % 4 == 0, 5);
        strew(layer, STAMP_HAY, count_round(layer, GROUND_FENCE) >= 3 && bits % 4 == 0, 2);
        break;
    case GROUND_FORD:
        edge_ford(layer);
        break;
    case GROUND_MUD:
        strew(layer, STAMP_HOOFPRINTS, 1, 3);
        break;
    case GROUND_WATER:
        if (count_round(layer, GROUND_WATER) >= 6 && tussocks > 20 && bits % 3 == 0) {
            strew(layer, STAMP_LILY, 1 + (int32_t)(bits >> 31), 4);
        }
        break;
    default:
        strew(layer, STAMP_TUFT, by_water ? 0 : 2, 7);
    }
}

// A fence joins another, or runs into a hedge or rock; it cuts a corner only if it has no other
// way.
static bool rail_runs(const Layer *layer, Vec way) {
    const int32_t here = ground_beside(layer, 0, 0);
    const int32_t there = ground_beside(layer, way.x, way.y);
    if (way.x != 0 && way.y != 0) {
        return here == GROUND_FENCE && there == GROUND_FENCE &&
               ground_beside(layer, way.x, 0) != GROUND_FENCE &&
               ground_beside(layer, 0, way.y) != GROUND_FENCE;
    }
    if (here == GROUND_FENCE && there == GROUND_FENCE) {
        return true;
    }
    const int32_t other = here == GROUND_FENCE ? there : here;
    const Vec behind = here == GROUND_FENCE ? vec_scale(way, -1, 1) : vec_scale(way, 2, 1);
    return (here == GROUND_FENCE || there == GROUND_FENCE) &&
           (other == GROUND_HEDGE || other == GROUND_ROCK || other == GROUND_CRAG) &&
           ground_beside(layer, behind.x, behind.y) == GROUND_FENCE;
}

// How many tiles of a square, given from this tile, are the same ground as this one.
static int32_t count_alike(const Layer *layer, Vec corner, int32_t side) {
    int32_t count = 0;
    for (int32_t i = 0; i < side * side; i++) {
        count += ground_beside(layer, corner.x + i % side, corner.y + i / side) ==
                 ground_beside(layer, 0, 0);
    }
    return count;
}

// Two tiles by two that stand alone are one tree or boulder.
static bool is_lone_block(const Layer *layer, Vec corner) {
    return count_alike(layer, corner, 2) == 4 &&
           count_alike(layer, (Vec){corner.x - 1, corner.y - 1}, 4) == 4;
}

static bool in_lone_block(const Layer *layer) {
    return is_lone_block(layer, (Vec){0, 0}) || is_lone_block(layer, (Vec){-1, 0}) ||
           is_lone_block(layer, (Vec){0, -1}) || is_lone_block(layer, (Vec){-1, -1});
}

// A bush between each two makes a row of them into one hedge.
static void furnish_undergrowth(Layer *layer) {
    if (ground_beside(layer, 0, 0) != GROUND_HEDGE || in_lone_block(layer)) {
        return;
    }
    for (uint32_t way = 0; way < 2; way++) {
        const Vec next = JOINTS[way];
        if (ground_beside(layer, next.x, next.y) == GROUND_HEDGE) {
            place(layer, STAMP_BUSH, chance(layer, STANDING) >> (3 + 3 * way),
                  vec_scale(next, TILE_SIZE, 2));
        }
    }
}

// Whether this much of a cliff's top lies south of here, before the face.
static bool on_crag_top(const Layer *layer, int32_t tiles) {
    for (int32_t dy = 0; dy <= tiles; dy++) {
        if (ground_beside(layer, 0, dy) != GROUND_CRAG) {
            return false;
        }
    }
    return true;
}

// Rocks line a cliff's back and sides, and a few have fallen to its foot.
static void strew_crag(Layer *layer, uint32_t bits) {
    if (on_crag_top(layer, 2) &&
        (count_round(layer, GROUND_CRAG) < 9 ? bits % 4 != 0 : bits % 17 == 0)) {
        place(layer, STAMP_ROCK, bits >> 4, jitter(bits, 2));
    } else if (on_crag_top(layer, 0) && !on_crag_top(layer, 1) && bits % 5 == 0) {
        place(layer, STAMP_ROCK, bits >> 4, (Vec){0, 3});
    }
}

static void furnish_low(Layer *layer) {
    const int32_t ground = ground_beside(layer, 0, 0);
    const uint32_t bits = chance(layer, STANDING);
    if (rail_runs(layer, JOINTS[0])) {
        place(layer, STAMP_RAIL, 0, (Vec){0, 0});
    }
    if (ground == GROUND_FENCE) {
        place(layer, STAMP_POST, bits, (Vec){0, 0});
    }
    for (uint32_t way = 1; way < COUNT_OF(JOINTS); way++) {
        if (rail_runs(layer, JOINTS[way])) {
            place(layer, STAMP_RAIL, way, (Vec){0, 0});
        }
    }
    if ((ground == GROUND_HEDGE || ground == GROUND_ROCK) && !in_lone_block(layer)) {
        place(layer, ground == GROUND_HEDGE ? STAMP_BUSH : STAMP_ROCK, bits, jitter(bits, 1));
    }
    strew_crag(layer, bits);
    if (ground == GROUND_WATER &&
        count_round(layer, GROUND_WATER) + count_round(layer, GROUND_FORD) < 8 && bits % 3 == 0 &&
        rolling(layer->world.x, layer->world.y, 3, REED_BEDS) > 0) {
        place(layer, STAMP_REEDS, bits >> 2, jitter(bits, 2));
    }
}

// In a wood the trees stand in staggered rows. Pines grow in stands, there and on cliffs.
static void furnish_tall(Layer *layer) {
    const int32_t ground = ground_beside(layer, 0, 0);
    const uint32_t bits = chance(layer, STANDING);
    const bool piney =
        rolling(layer->world.x, layer->world.y, 4, PINEWOODS) + (int32_t)(bits >> 25) > 95;
    if (on_crag_top(layer, 2) && count_round(layer, GROUND_CRAG) == 9 &&
        bits % (piney ? 3 : 19) == 1) {
        place(layer, piney ? STAMP_PINE : STAMP_BOULDER, bits >> 4, jitter(bits, 4));
    }
    if ((ground != GROUND_HEDGE && ground != GROUND_ROCK) ||
        count_alike(layer, (Vec){0, 0}, 2) < 4) {
        return;
    }
    const bool in_row =
        (layer->world.x & 1) == 0 && (layer->world.y & 1) == (layer->world.x >> 1 & 1);
    if (in_row || is_lone_block(layer, (Vec){0, 0})) {
        const int32_t room = count_alike(layer, (Vec){-1, -1}, 4) == 16 ? 5 : 1;
        const Stamp tree = piney && room > 1 ? STAMP_PINE : STAMP_TREE;
        place(layer, ground == GROUND_HEDGE ? tree : STAMP_BOULDER, bits,
              vec_add((Vec){TILE_SIZE / 2, TILE_SIZE / 2}, jitter(bits, room)));
    }
}

static void lay_out(Layer *layer, void (*furnish)(Layer *)) {
    layer->count = 0;
    for (int32_t row = -REACH; row < PATCH_TILES + REACH; row++) {
        for (int32_t column = -REACH; column < PATCH_TILES + REACH; column++) {
            layer->tile = (Vec){column, row};
            layer->world = vec_add(layer->survey->origin, layer->tile);
            furnish(layer);
        }
    }
}

void paint_scenery(Patch *patch, const Survey *survey, const SDL_Surface *stamps) {
    static const struct {
        void (*furnish)(Layer *);
        Vec shadow;
    } layers[] = {{furnish_flat, {0, 0}},
                  {furnish_undergrowth, {1, 1}},
                  {furnish_low, {2, 2}},
                  {furnish_tall, {4, 3}}};
    Layer layer = {.survey = survey};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        lay_out(&layer, layers[i].furnish);
        press_stamps(patch, stamps, layer.placed, layer.count, layers[i].shadow);
    }
}
