#include "sim/distances.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/tuning.h"

// What it costs a flock, beyond the distance, to cross a tile this near a wall.
static int32_t toll(const int32_t *to_wall, int32_t index) {
    return to_wall == NULL ? 0 : max32(FLOCK_BERTH * WALK_STRAIGHT - to_wall[index], 0) / 2;
}

bool way_leads_on(const Terrain *terrain, const int32_t *distance, int32_t index, int32_t way) {
    return terrain_can_pass(terrain, index, way, TILE_WALL) &&
           distance[terrain_next(terrain, index, way)] != WALK_UNREACHABLE;
}

// An animal can stand on the free part of a tile that scenery takes, and needs a way off it. Only
// slanting ways count: at the scenery's corners they are clear, where a straight one may cross it.
static void spread_under_scenery(const Terrain *terrain, int32_t *distance) {
    for (int32_t index = 0; index < (int32_t)terrain_size(terrain); index++) {
        const bool taken = (terrain->tiles[index].flags & TILE_WALL) == TILE_TAKEN;
        for (int32_t way = 0; taken && way < WAYS; way++) {
            if (way_leads_on(terrain, distance, index, way)) {
                distance[index] = min32(
                    distance[index], distance[terrain_next(terrain, index, way)] + way_length(way));
            }
        }
    }
}

// Spreads walking distances from the tiles that hold 0 to those that hold WALK_UNREACHABLE.
static void spread(const Terrain *terrain, const int32_t *to_wall, int32_t *distance) {
    const size_t size = terrain_size(terrain);
    int32_t *queue = allocate(size, sizeof *queue);
    bool *queued = allocate(size, sizeof *queued);
    size_t tail = 0;
    for (size_t i = 0; i < size; i++) {
        if (distance[i] == 0) {
            queued[i] = true;
            queue[tail++] = (int32_t)i;
        }
    }
    for (size_t head = 0; head != tail; head = head + 1 < size ? head + 1 : 0) {
        const int32_t from = queue[head];
        queued[from] = false;
        for (int32_t way = 0; way < WAYS; way++) {
            const int32_t to = terrain_next(terrain, from, way);
            const int32_t through = distance[from] + way_length(way) + toll(to_wall, from);
            if (through >= distance[to] || !terrain_can_pass(terrain, from, way, TILE_WALL)) {
                continue;
            }
            distance[to] = through;
            if (!queued[to]) {
                queued[to] = true;
                queue[tail] = to;
                tail = tail + 1 < size ? tail + 1 : 0;
            }
        }
    }
    free(queued);
    free(queue);
    spread_under_scenery(terrain, distance);
}

int32_t *distances_to_tile(const Terrain *terrain, int32_t index) {
    int32_t *distance = allocate(terrain_size(terrain), sizeof *distance);
    for (int32_t i = 0; i < (int32_t)terrain_size(terrain); i++) {
        distance[i] = i == index ? 0 : WALK_UNREACHABLE;
    }
    spread(terrain, NULL, distance);
    return distance;
}

int32_t *distances_to_flag(const Terrain *terrain, uint8_t flag, const int32_t *to_wall) {
    int32_t *distance = allocate(terrain_size(terrain), sizeof *distance);
    for (size_t i = 0; i < terrain_size(terrain); i++) {
        const bool is_source = (terrain->tiles[i].flags & (flag | TILE_WALL)) == flag;
        distance[i] = is_source ? 0 : WALK_UNREACHABLE;
    }
    spread(terrain, to_wall, distance);
    return distance;
}

int32_t *distances_to_fold(const Terrain *terrain, const int32_t *to_wall) {
    int32_t *distance = distances_to_flag(terrain, TILE_FOLD, to_wall);
    int32_t *depth = distances_to_flag(terrain, TILE_OUTSIDE, NULL);
    for (size_t i = 0; i < terrain_size(terrain); i++) {
        if (distance[i] == 0 && depth[i] != WALK_UNREACHABLE) {
            distance[i] = -depth[i];
        }
    }
    free(depth);
    spread_under_scenery(terrain, distance);
    return distance;
}
