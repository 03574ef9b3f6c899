// Where fences, hedges, rocks and trees go.
#include "view/ground/layer.h"

#include "base/memory.h"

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
void furnish_undergrowth(Layer *layer) {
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

// Rocks line a cliff's back and sides, and a few have fallen to its foot.
static void strew_crag(Layer *layer, uint32_t bits) {
    if (on_crag_top(layer, 2) &&
        (count_round(layer, GROUND_CRAG) < 9 ? bits % 3 == 0 : bits % 31 == 0)) {
        place(layer, STAMP_ROCK, bits >> 4, jitter(bits, 2));
    } else if (on_crag_top(layer, 0) && !on_crag_top(layer, 1) && bits % 8 == 0) {
        place(layer, STAMP_ROCK, bits >> 4, (Vec){0, 3});
    }
}

static void build_fence(Layer *layer, uint32_t bits) {
    if (rail_runs(layer, JOINTS[0])) {
        place(layer, STAMP_RAIL, 0, (Vec){0, 0});
    }
    if (ground_beside(layer, 0, 0) == GROUND_FENCE) {
        place(layer, STAMP_POST, bits, (Vec){0, 0});
    }
    for (uint32_t way = 1; way < COUNT_OF(JOINTS); way++) {
        if (rail_runs(layer, JOINTS[way])) {
            place(layer, STAMP_RAIL, way, (Vec){0, 0});
        }
    }
}

// Short lengths of wall overlap along the lines that rails would take.
static void build_wall(Layer *layer, uint32_t bits) {
    if (ground_beside(layer, 0, 0) == GROUND_FENCE) {
        place(layer, STAMP_WALL, bits, (Vec){0, 0});
    }
    for (uint32_t way = 0; way < COUNT_OF(JOINTS); way++) {
        const int32_t gap = way == 0 ? 8 : 4;
        for (int32_t along = gap; along < TILE_SIZE && rail_runs(layer, JOINTS[way]);
             along += gap) {
            place(layer, STAMP_WALL, bits >> along, vec_scale(JOINTS[way], along, 1));
        }
    }
}

// Bales and troughs stand against the straight runs of a fold's wall.
static void stock_fold(Layer *layer, uint32_t bits) {
    for (Facing side = FACING_RIGHT; side <= FACING_UP; side++) {
        const Vec in = facing_step(side);
        if (side != FACING_UP && ground_is_fold((Ground)ground_beside(layer, in.x, in.y)) &&
            count_round(layer, GROUND_FENCE) == 3 &&
            ground_beside(layer, 2 * in.y, 2 * in.x) == GROUND_FENCE &&
            ground_beside(layer, -2 * in.y, -2 * in.x) == GROUND_FENCE && (bits >> 5) % 3 == 0) {
            place(layer, STAMP_STORE, in.y != 0 ? bits >> 12 : bits >> 12 & 3, (Vec){in.x * 5, 3});
        }
    }
}

void furnish_low(Layer *layer) {
    const int32_t ground = ground_beside(layer, 0, 0);
    const uint32_t bits = chance(layer, STANDING);
    if (country_has(layer->survey->country, TRAIT_WALLED)) {
        build_wall(layer, bits);
    } else {
        build_fence(layer, bits);
    }
    if (ground == GROUND_FENCE) {
        stock_fold(layer, bits);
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
void furnish_tall(Layer *layer) {
    const int32_t ground = ground_beside(layer, 0, 0);
    const uint32_t bits = chance(layer, STANDING);
    const bool piney =
        rolling(layer->world.x, layer->world.y, 4, PINEWOODS) + (int32_t)(bits >> 25) >
        155 - 2 * layer->survey->country->pines;
    if (on_crag_top(layer, 3) && count_round(layer, GROUND_CRAG) == 9 &&
        bits % (piney ? 5 : 37) == 1) {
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
