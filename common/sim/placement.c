#include "sim/placement.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/classic.h"

enum {
    MAX_TRIES = 100000, // for each sheep
    // Past these a Pasture sheep will first stand close to others, then in the corners of the
    // flock areas, then outside them.
    TRIES_APART = 24,
    TRIES_IN_MIDDLE = 60,
    TRIES_IN_AREAS = 200,
};

// Larger areas get more sheep.
static Box pick_area(const Level *level, Random *random) {
    int32_t total = 0;
    for (int32_t i = 0; i < level->flock_area_count; i++) {
        total += level->flock_areas[i].width * level->flock_areas[i].height / TILE_SIZE;
    }
    int32_t pick = random_below(random, max32(total, 1));
    const Box *area = level->flock_areas;
    for (; area < level->flock_areas + level->flock_area_count - 1; area++) {
        pick -= area->width * area->height / TILE_SIZE;
        if (pick < 0) {
            break;
        }
    }
    return *area;
}

// A flock is an oval that thins out at its rim, not the box that it was given.
static bool in_middle(Vec offset, Vec span, Random *random) {
    const Vec from_middle = {offset.x * 2 * UNIT / span.x - UNIT,
                             offset.y * 2 * UNIT / span.y - UNIT};
    return vec_length(from_middle) < UNIT * 3 / 4 + random_below(random, UNIT * 2 / 5);
}

static bool draw_spot(World *world, int32_t tries, Vec *spot) {
    const Level *level = world->level;
    const bool in_area = level->flock_area_count > 0 && tries < TRIES_IN_AREAS;
    const Box area = in_area ? pick_area(level, &world->random) : level_field(level);
    const Vec span = {max32(area.width - SPRITE_SIZE, 1), max32(area.height - SPRITE_SIZE, 1)};
    const int32_t x = random_below(&world->random, span.x);
    const int32_t y = random_below(&world->random, span.y);
    *spot = (Vec){area.x + x, area.y + y};
    return !in_area || level->rules == RULES_CLASSIC || tries >= TRIES_IN_MIDDLE ||
           in_middle((Vec){x, y}, span, &world->random);
}

static bool is_open_pasture(const World *world, Breed breed, Vec spot) {
    const Terrain *terrain = terrain_for(world->terrain, breed);
    return terrain_fits_past(terrain, world->shut, spot) &&
           (terrain_cover(terrain, spot) & (TILE_OUTSIDE | TILE_BARRED)) == TILE_OUTSIDE &&
           terrain->fold_distance[terrain_index_under(terrain, spot)] != WALK_UNREACHABLE &&
           !touches_dog(spot, world);
}

// Pasture puts at most one sheep on a tile, so that only nine tiles need a look, not the flock.
static bool crowds_tile(const World *world, const uint16_t *occupants, Vec spot, bool keep_apart) {
    const int32_t tile = terrain_index_under(world->terrain, spot);
    if (occupants[tile] != 0 ||
        (terrain_cover(world->terrain, spot) & (TILE_FOLD | TILE_BARRED)) != 0) {
        return true;
    }
    for (int32_t i = 0; i < 9 && keep_apart; i++) {
        const int32_t occupant = occupants[tile + (i / 3 - 1) * world->terrain->stride + i % 3 - 1];
        if (occupant != 0 && touches_sheep(spot, &world->sheep[occupant - 1], 1, NULL)) {
            return true;
        }
    }
    return false;
}

static bool place_sheep(World *world, int32_t index, uint16_t *occupants) {
    for (int32_t tries = 0; tries < MAX_TRIES; tries++) {
        Vec spot;
        if (!draw_spot(world, tries, &spot) ||
            !is_open_pasture(world, world->sheep[index].breed, spot)) {
            continue;
        }
        const bool crowded = world->level->rules == RULES_CLASSIC
                                 ? touches_sheep(spot, world->sheep, index, NULL)
                                 : crowds_tile(world, occupants, spot, tries < TRIES_APART);
        if (!crowded) {
            world->sheep[index].position = vec_to_subpixels(spot);
            occupants[terrain_index_under(world->terrain, spot)] = (uint16_t)(index + 1);
            return true;
        }
    }
    return false;
}

bool place_flock(World *world, Problem *problem) {
    uint16_t *occupants = allocate(terrain_size(world->terrain), sizeof *occupants);
    int32_t placed = 0;
    while (placed < world->sheep_count && place_sheep(world, placed, occupants)) {
        placed++;
    }
    free(occupants);
    return placed == world->sheep_count ||
           FAIL(problem, "%d sheep do not fit on this field: there was room for %d",
                world->sheep_count, placed);
}

Vec place_late_dog(const World *world, Vec start) {
    // In Pasture the sheep give way.
    const int32_t sheep_count = world->level->rules == RULES_CLASSIC ? world->sheep_count : 0;
    Vec best = start;
    for (int32_t reach = 1; reach <= 16 * TILE_SIZE; reach *= 2) {
        int32_t best_squared = reach * reach + 1;
        for (int32_t i = 0; i < (2 * reach + 1) * (2 * reach + 1); i++) {
            const Vec offset = {i % (2 * reach + 1) - reach, i / (2 * reach + 1) - reach};
            const Vec spot = vec_add(start, offset);
            if (vec_dot(offset, offset) < best_squared &&
                terrain_fits_past(world->terrain, world->shut, spot) &&
                !touches_sheep(spot, world->sheep, sheep_count, NULL)) {
                best = spot;
                best_squared = vec_dot(offset, offset);
            }
        }
        if (best_squared <= reach * reach) {
            break;
        }
    }
    return best;
}
