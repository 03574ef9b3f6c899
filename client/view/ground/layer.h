// One layer of a patch's stamps, and what the rules that furnish it can see and do. A rule is
// called for each tile in turn.
#pragma once

#include "view/ground/stamping.h"
#include "view/space/noise.h"
#include "view/space/salts.h"

enum {
    REACH = 2,          // how many tiles beyond its own a stamp or its shadow can fall
    MOST_PER_TILE = 20, // of the stamps in one layer
    MAX_PLACED = (PATCH_TILES + 2 * REACH) * (PATCH_TILES + 2 * REACH) * MOST_PER_TILE,
};

typedef struct {
    const Survey *survey;
    Vec tile;  // in the patch: the one being furnished
    Vec world; // the same tile, in the level
    int32_t count;
    Placed placed[MAX_PLACED];
} Layer;

// What animals walk over.
void furnish_flat(Layer *layer);

// What stands up keeps to its own solid tiles, so it too can be painted under the animals.
void furnish_undergrowth(Layer *layer);
void furnish_low(Layer *layer);
void furnish_tall(Layer *layer);

static inline int32_t ground_beside(const Layer *layer, int32_t dx, int32_t dy) {
    return survey_ground(layer->survey, layer->tile.x + dx, layer->tile.y + dy);
}

static inline uint32_t chance(const Layer *layer, uint32_t salt) {
    return scatter(layer->world.x, layer->world.y, salt);
}

// The offset is from the tile's middle.
static inline void place(Layer *layer, Stamp stamp, uint32_t variant, Vec offset) {
    const Vec middle = {layer->tile.x * TILE_SIZE + TILE_SIZE / 2 + offset.x,
                        layer->tile.y * TILE_SIZE + TILE_SIZE / 2 + offset.y};
    layer->placed[layer->count++] = (Placed){stamp, (int32_t)(variant % STAMP_VARIANTS), middle};
}

static inline Vec jitter(uint32_t bits, int32_t reach) {
    const uint32_t span = (uint32_t)(2 * reach + 1);
    return (Vec){(int32_t)((bits >> 8) % span) - reach, (int32_t)((bits >> 20) % span) - reach};
}

static inline void strew(Layer *layer, Stamp stamp, int32_t count, int32_t reach) {
    for (int32_t i = 0; i < count; i++) {
        const uint32_t bits = chance(layer, STREWN + stamp * MOST_PER_TILE + (uint32_t)i);
        place(layer, stamp, bits, jitter(bits, reach));
    }
}

static inline int32_t count_round(const Layer *layer, int32_t ground) {
    int32_t count = 0;
    for (int32_t i = 0; i < 9; i++) {
        count += ground_beside(layer, i % 3 - 1, i / 3 - 1) == ground;
    }
    return count;
}

// Whether this much of a cliff's top lies south of here, before the face.
static inline bool on_crag_top(const Layer *layer, int32_t tiles) {
    for (int32_t dy = 0; dy <= tiles; dy++) {
        if (ground_beside(layer, 0, dy) != GROUND_CRAG) {
            return false;
        }
    }
    return true;
}
