// Where grass, flowers, pebbles and straw go.
#include "view/ground/layer.h"

// Flowers grow in drifts of one colour, which mingle where they meet.
static void sow_flowers(Layer *layer, int32_t reach) {
    for (uint32_t i = 0; i < 3 && !country_has(layer->survey->country, TRAIT_FROZEN); i++) {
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

// Whether the open grass runs on all round this tile, so that nothing on it overhangs an edge.
static bool is_open(const Layer *layer) {
    for (Facing side = FACING_RIGHT; side <= FACING_UP; side++) {
        const int32_t ground = ground_beside(layer, facing_step(side).x, facing_step(side).y);
        if (ground != GROUND_GRASS && ground != GROUND_FLOWERS && ground != GROUND_HEDGE &&
            ground != GROUND_FENCE && ground != GROUND_CRAG) {
            return false;
        }
    }
    return true;
}

// How far inside a patch of something a pixel is, when `plenty` in 100 is about a third of the
// land.
static int32_t thickness(Vec at, int32_t plenty, uint32_t salt) {
    return rolling(at.x + at.y, at.y - at.x / 4, 7, salt) + rolling(at.x, at.y, 5, salt) / 3 +
           plenty - 100;
}

// Six places on a tile, from back to front, each with whatever grows thickest there.
static void grow_wild(Layer *layer) {
    const Country *country = layer->survey->country;
    const int32_t sheltered =
        min32(count_round(layer, GROUND_HEDGE) + count_round(layer, GROUND_FENCE), 3) * 14;
    for (int32_t i = 0; i < 6; i++) {
        const uint32_t bits = chance(layer, SWATHES + (uint32_t)i * 100);
        const Vec offset =
            vec_add((Vec){i % 2 * 8 - 6 + (i & 2) * 2, i / 2 * 5 - 5}, jitter(bits, 3));
        const Vec at = vec_add(vec_scale(layer->world, TILE_SIZE, 1), offset);
        const int32_t luck = (int32_t)(bits >> 26);
        const int32_t swathe = thickness(at, country->long_grass + sheltered, SWATHES);
        if (swathe > luck / 4) {
            place(layer, STAMP_LONG_GRASS, bits, offset);
        } else if (thickness(at, country->drifts, DRIFTS) > luck - 12 || (bits >> 4) % 160 == 0) {
            place(layer, country->wild, bits, offset);
        } else if (swathe > luck - 44) {
            place(layer, STAMP_TUFT, bits, offset);
        } else if (thickness(at, country->drifts * 2 / 3, CLOVER) > luck) {
            place(layer, STAMP_CLOVER, bits, offset);
        }
    }
}

static void furnish_grass(Layer *layer, uint32_t bits) {
    if (!is_open(layer)) {
        strew(layer, STAMP_TUFT, (int32_t)(bits % 3), 4);
        return;
    }
    const bool thawed = !country_has(layer->survey->country, TRAIT_FROZEN);
    strew(layer, STAMP_LANDMARK, thawed && bits % 67 == 1, 2);
    strew(layer, STAMP_TUFT, bits % 3 == 0, 8);
    strew(layer, STAMP_FIND, thawed && bits % 19 == 0, 6);
    grow_wild(layer);
    const int32_t shade = count_round(layer, GROUND_HEDGE) + count_round(layer, GROUND_CRAG);
    strew(layer, STAMP_FERN, shade >= 2 && bits % 5 < 2, 4);
}

void furnish_flat(Layer *layer) {
    const uint32_t bits = chance(layer, FINDS);
    const bool by_water = count_round(layer, GROUND_WATER) + count_round(layer, GROUND_FORD) > 0;
    const int32_t reach = by_water || count_round(layer, GROUND_PATH) > 0 ? 4 : 8;
    const int32_t tussocks = rolling(layer->world.x, layer->world.y, 3, TUSSOCKS);
    const bool hay_by_wall = bits % 4 == 0 && count_round(layer, GROUND_FENCE) >= 3;
    switch (ground_beside(layer, 0, 0)) {
    case GROUND_GRASS:
        furnish_grass(layer, bits);
        break;
    case GROUND_FLOWERS:
        strew(layer, is_open(layer) ? STAMP_LONG_GRASS : STAMP_TUFT, 2, reach);
        sow_flowers(layer, reach);
        break;
    case GROUND_PATH:
        strew(layer, STAMP_PEBBLE, bits % 3 == 0, 4);
        strew(layer, STAMP_TUFT, tussocks > 10 && bits % 5 == 1, 6);
        strew(layer, STAMP_STRAW, min32(count_round(layer, GROUND_FOLD), 2), 7);
        break;
    case GROUND_FOLD:
        strew(layer, STAMP_STRAW, 1, 8);
        strew(layer, STAMP_HAY,
              hay_by_wall ||
                  (count_round(layer, GROUND_FOLD) == 9 && tussocks > 40 && bits % 5 == 0),
              2);
        break;
    case GROUND_CRAG:
        if (on_crag_top(layer, 2) && count_round(layer, GROUND_CRAG) == 9) {
            strew(layer, layer->survey->country->wild, (tussocks + 40) / 30, 7);
            strew(layer, STAMP_TUFT, 1, 7);
        }
        break;
    case GROUND_BLACK_FOLD:
        strew(layer, STAMP_STRAW, bits % 4 == 0, 5);
        strew(layer, STAMP_HAY, hay_by_wall, 2);
        break;
    case GROUND_FORD:
        edge_ford(layer);
        break;
    case GROUND_MUD:
        strew(layer, STAMP_HOOFPRINTS, 1, 3);
        break;
    case GROUND_WATER:
        if (!country_has(layer->survey->country, TRAIT_FROZEN) &&
            count_round(layer, GROUND_WATER) >= 6 && tussocks > 20 && bits % 3 == 0) {
            strew(layer, STAMP_LILY, 1 + (int32_t)(bits >> 31), 4);
        }
        break;
    default:
        strew(layer, STAMP_TUFT, by_water ? 0 : 2, 7);
    }
}
