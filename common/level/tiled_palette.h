// What each tile in a map's tilesets stands for.
#pragma once

#include "level/tiled_json.h"
#include "sim/level.h"

enum { MAX_TILESETS = 16, MAX_PALETTE_TILES = 1 << 16 };

typedef struct {
    int32_t first_gid;
    json_t *json;
} Tileset;

typedef struct {
    Tileset tilesets[MAX_TILESETS];
    size_t tileset_count;
    const json_t **tiles; // by gid; NULL for a tile that its tileset says nothing about
    uint8_t *grounds;     // by gid; GROUND_COUNT for a tile that is not ground
} Palette;

// Finds external tilesets from `folder`. Release the palette whether or not this succeeds.
bool palette_read(Palette *palette, const json_t *map, const char *folder, Problem *problem);
void palette_release(Palette *palette);

// The tileset that a tile is from, or NULL.
const Tileset *palette_tileset(const Palette *palette, uint32_t gid);

// The class of a tile: empty if it has none.
Label palette_class(const Palette *palette, uint32_t gid);

bool palette_ground(const Palette *palette, uint32_t gid, uint8_t *ground, Problem *problem);
