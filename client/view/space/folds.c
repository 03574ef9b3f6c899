#include "view/space/folds.h"

#include "view/space/grid.h"

enum { LANTERN_GAP = 6, SIGN_SETBACK = 2, WIDEST_GATEWAY = 40 }; // tiles

static bool is_wall(const Level *level, Vec tile) {
    const Ground ground = level_ground(level, tile.x, tile.y);
    return ground == GROUND_FENCE || ground == GROUND_HEDGE || ground == GROUND_ROCK;
}

// The breed of the fold that a tile walls in, or BREED_COUNT.
static Breed walled_breed(const Level *level, Vec tile) {
    for (int32_t i = 0; i < 9 && is_wall(level, tile); i++) {
        const Ground beside = level_ground(level, tile.x + i % 3 - 1, tile.y + i / 3 - 1);
        if (ground_is_fold(beside)) {
            return beside == GROUND_FOLD ? BREED_WHITE : BREED_BLACK;
        }
    }
    return BREED_COUNT;
}

// Whether a wall that runs this way stops here, at an opening. A hedge may grow against its side.
static bool ends_at(const Level *level, Vec tile, Facing way) {
    const Vec step = facing_step(way);
    const Ground wall = level_ground(level, tile.x, tile.y);
    return is_wall(level, tile) && is_wall(level, vec_sub(tile, step)) &&
           !is_wall(level, vec_add(tile, step)) &&
           level_ground(level, tile.x + step.y, tile.y + step.x) != wall &&
           level_ground(level, tile.x - step.y, tile.y - step.x) != wall;
}

static bool is_near_end(const Level *level, Vec tile, int32_t tiles) {
    for (Facing way = FACING_RIGHT; way <= FACING_UP; way++) {
        if (ends_at(level, vec_add(tile, vec_scale(facing_step(way), tiles, 1)), way)) {
            return true;
        }
    }
    return false;
}

static bool has_gate(const Level *level, Vec tile) {
    const Box square = {tile.x * TILE_SIZE, tile.y * TILE_SIZE, TILE_SIZE, TILE_SIZE};
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->things[i].kind == KIND_GATE && boxes_overlap(level->things[i].box, square)) {
            return true;
        }
    }
    return false;
}

static void add_gateway(Gateways *gateways, const Level *level, Vec tile, Facing way) {
    Vec far = vec_add(tile, facing_step(way));
    for (int32_t width = 0; width < WIDEST_GATEWAY && !is_wall(level, far) && !has_gate(level, far);
         width++) {
        far = vec_add(far, facing_step(way));
    }
    if (gateways->count < MAX_GATEWAYS && walled_breed(level, far) != BREED_COUNT) {
        gateways->ends[gateways->count][0] = tile;
        gateways->ends[gateways->count++][1] = far;
    }
}

Gateways fold_gateways(const Level *level) {
    Gateways gateways = {0};
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const Vec tile = box_cell((Box){0, 0, level->width, level->height}, i);
        for (Facing way = FACING_RIGHT; way <= FACING_DOWN && level->ground[i] == GROUND_FENCE;
             way++) {
            if (ends_at(level, tile, way) && walled_breed(level, tile) != BREED_COUNT) {
                add_gateway(&gateways, level, tile, way);
            }
        }
    }
    return gateways;
}

bool fold_has_lantern(const Level *level, Vec tile) {
    if (walled_breed(level, tile) == BREED_COUNT) {
        return false;
    }
    return is_near_end(level, tile, 0) ||
           ((tile.x + tile.y) % LANTERN_GAP == 0 && !is_near_end(level, tile, 1) &&
            !is_near_end(level, tile, 2));
}

Breed fold_sign(const Level *level, Vec tile) {
    const Breed breed = level->black_sheep > 0 ? walled_breed(level, tile) : BREED_COUNT;
    return breed != BREED_COUNT && is_near_end(level, tile, SIGN_SETBACK) ? breed : BREED_COUNT;
}
