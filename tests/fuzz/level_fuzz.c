// Any bytes as a map: the loader must refuse them with a reason, or give a level that can be
// played.
#include <stdlib.h>

#include "fuzz.h"
#include "level/tiled_map.h"
#include "sim/terrain.h"

// A tile that scenery partly takes may have no distance of its own.
static bool leads_to_fold(const Terrain *terrain, int32_t tile) {
    bool leads = terrain->fold_distance[tile] != WALK_UNREACHABLE;
    for (int32_t way = 0; (terrain->tiles[tile].flags & TILE_TAKEN) != 0 && way < WAYS; way++) {
        leads |= terrain->fold_distance[terrain_next(terrain, tile, way)] != WALK_UNREACHABLE;
    }
    return leads;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Level level;
    Problem problem = {0};
    if (!tiled_read_map((const char *)data, size, "fuzz.tmj", &level, &problem)) {
        if (problem.text[0] == '\0') {
            abort();
        }
        return 0;
    }
    // The rules work out for themselves where a dog can stand and walk, and must agree.
    Terrain terrain = terrain_make(&level);
    for (int32_t i = 0; i < level.dog_start_count; i++) {
        const Vec start = level.dog_starts[i];
        if (!terrain_fits(&terrain, start) ||
            !leads_to_fold(&terrain, terrain_index_under(&terrain, start))) {
            abort();
        }
    }
    terrain_release(&terrain);
    level_release(&level);
    return 0;
}
