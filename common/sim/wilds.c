#include "sim/wilds.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/distances.h"

enum {
    SIGHT_STRIDE = 4, // pixels between the spots that are tried along a line
    JOINING_REACH = 5 * TILE_SIZE,
    TILES_AHEAD = 3,
};

static void wall_off(Terrain *terrain, Box box) {
    for (int32_t y = box.y; y < box.y + box.height; y += TILE_SIZE) {
        for (int32_t x = box.x; x < box.x + box.width; x += TILE_SIZE) {
            terrain->tiles[terrain_index(terrain, (Vec){x, y})].flags |= TILE_SOLID;
        }
    }
}

static Terrain walled(const Level *level, const Terrain *open) {
    Terrain terrain = *open;
    terrain.tiles = duplicate(open->tiles, terrain_size(open), sizeof(Tile));
    for (Tile *tile = terrain.tiles; tile < terrain.tiles + terrain_size(open); tile++) {
        tile->flags |= (tile->flags & (TILE_FOLD | TILE_BARRED)) != 0 ? TILE_SOLID : 0;
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (kind_is(level->things[i].kind, KIND_COLLIDABLE)) {
            wall_off(&terrain, level->things[i].box);
        }
    }
    return terrain;
}

Wilds wilds_make(const Level *level, const Terrain *terrain) {
    Wilds wilds = {0};
    for (const Placement *wolf = level->things; wolf < level->things + level->thing_count; wolf++) {
        if (wolf->kind != KIND_WOLF || wilds.to_cave[wolf->link] != NULL) {
            continue;
        }
        if (wilds.terrain.tiles == NULL) {
            wilds.terrain = walled(level, terrain);
        }
        const Vec doorstep = cave_doorstep(level->props[wolf->link].box);
        // The tile under its hind feet, since the cave may take the one above.
        const Vec feet = {doorstep.x + SPRITE_SIZE / 2, doorstep.y + SPRITE_SIZE - 1};
        wilds.to_cave[wolf->link] = distances_to_tile(&wilds.terrain, terrain_index(terrain, feet));
    }
    return wilds;
}

void wilds_release(Wilds *wilds) {
    free(wilds->terrain.tiles);
    for (int32_t i = 0; i < MAX_PROPS; i++) {
        free(wilds->to_cave[i]);
    }
    *wilds = (Wilds){0};
}

bool wilds_reach(const Wilds *wilds, int32_t cave, Vec spot) {
    return wilds->to_cave[cave][terrain_index_under(&wilds->terrain, spot)] != WALK_UNREACHABLE;
}

static bool in_the_clear(const Terrain *terrain, Vec from, Vec to) {
    const Vec way = vec_sub(to, from);
    const int32_t strides = vec_length(way) / SIGHT_STRIDE + 1;
    for (int32_t i = 1; i < strides; i++) {
        if (!terrain_fits(terrain, vec_add(from, vec_scale(way, i, strides)))) {
            return false;
        }
    }
    return true;
}

// The next tile on the way to the cave, or the same one if there is none.
static int32_t homeward(const Terrain *terrain, const int32_t *distance, int32_t from) {
    int32_t best = from;
    for (int32_t way = 0; way < WAYS; way++) {
        const int32_t next = terrain_next(terrain, from, way);
        if (distance[next] < distance[best] && terrain_can_walk(terrain, from, way)) {
            best = next;
        }
    }
    return best;
}

static Vec toward_cave(const Terrain *terrain, const int32_t *distance, Vec from) {
    int32_t tile = homeward(terrain, distance, terrain_index_under(terrain, from));
    for (int32_t i = 1; i < TILES_AHEAD; i++) {
        const int32_t next = homeward(terrain, distance, tile);
        tile = in_the_clear(terrain, from, terrain_corner(terrain, next)) ? next : tile;
    }
    return terrain_corner(terrain, tile);
}

// One map of distances serves both ways. The trail from the goal to the cave is known, so a wolf
// joins it as far out as it can see, and walks homeward until it sees any of it.
Vec wilds_waypoint(const Wilds *wilds, int32_t cave, Vec from, Vec goal) {
    const Terrain *terrain = &wilds->terrain;
    const int32_t *distance = wilds->to_cave[cave];
    if (in_the_clear(terrain, from, goal)) {
        return goal;
    }
    int32_t tile = terrain_index_under(terrain, goal);
    for (int32_t last = -1; tile != last; last = tile, tile = homeward(terrain, distance, tile)) {
        const Vec spot = terrain_corner(terrain, tile);
        const int32_t away = vec_length(vec_sub(spot, from));
        if (away <= JOINING_REACH && terrain_fits(terrain, spot) &&
            in_the_clear(terrain, from, spot)) {
            // Standing on the trail, it goes on along it even where that means brushing a corner.
            return away > TILE_SIZE / 2 ? spot : (last < 0 ? goal : terrain_corner(terrain, last));
        }
    }
    return toward_cave(terrain, distance, from);
}
