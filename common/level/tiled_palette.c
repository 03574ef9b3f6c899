#include "level/tiled_palette.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "level/tiled_tileset_file.h"

static void add_tile(Palette *palette, const Tileset *tileset, int64_t id, const json_t *tile) {
    // A tileset that grew after the map was saved must not take the next one's numbers.
    const int64_t gid = tileset->first_gid + id;
    if (gid >= MAX_PALETTE_TILES || palette_tileset(palette, (uint32_t)gid) != tileset) {
        return;
    }
    const Label class = tiled_class(tile);
    Ground ground = 0;
    while (ground < GROUND_COUNT && !label_is(&class, ground_name(ground))) {
        ground++;
    }
    palette->tiles[gid] = tile;
    palette->grounds[gid] = (uint8_t)ground;
}

static bool add_tiles(Palette *palette, const Tileset *tileset, Problem *problem) {
    json_t *tiles = json_object_get(tileset->json, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        int32_t id = 0;
        if (!tiled_whole(json_object_get(tile, "id"), "id", 0, INT32_MAX, &id, problem)) {
            return false;
        }
        add_tile(palette, tileset, id, tile);
    }
    // Before Tiled 1.2 the tiles were one object, with their ids as keys.
    const char *key = NULL;
    json_t *tile = NULL;
    json_object_foreach(tiles, key, tile) {
        int64_t id = 0;
        if (text_to_number(key, 0, INT32_MAX, &id)) {
            add_tile(palette, tileset, id, tile);
        }
    }
    return true;
}

static bool read_first_gids(Palette *palette, const json_t *entries, Problem *problem) {
    const size_t count = json_array_size(entries);
    if (count == 0) {
        return FAIL(problem, "it has no tileset: add ground.tsj with Map > Add External Tileset");
    }
    if (count > MAX_TILESETS) {
        return FAIL(problem, "it has %zu tilesets; the limit is %d", count, MAX_TILESETS);
    }
    palette->tileset_count = count;
    for (size_t i = 0; i < count; i++) {
        if (!tiled_whole(json_object_get(json_array_get(entries, i), "firstgid"), "firstgid", 1,
                         MAX_PALETTE_TILES - 1, &palette->tilesets[i].first_gid, problem)) {
            problem_locate(problem, "tileset %zu", i + 1);
            return false;
        }
    }
    return true;
}

static bool read_tileset(Palette *palette, Tileset *tileset, json_t *entry, const char *folder,
                         Problem *problem) {
    const json_t *source = json_object_get(entry, "source");
    tileset->json = json_is_string(source)
                        ? tiled_read_tileset_file(json_string_value(source), folder, problem)
                        : json_incref(entry);
    const bool read = tileset->json != NULL && add_tiles(palette, tileset, problem);
    if (!read) {
        const Label name = tiled_label(source != NULL ? source : json_object_get(entry, "name"));
        problem_locate(problem, "tileset \"%s\"", name.text);
    }
    return read;
}

bool palette_read(Palette *palette, const json_t *map, const char *folder, Problem *problem) {
    *palette = (Palette){.tiles = allocate(MAX_PALETTE_TILES, sizeof(const json_t *)),
                         .grounds = allocate(MAX_PALETTE_TILES, 1)};
    memset(palette->grounds, GROUND_COUNT, MAX_PALETTE_TILES);
    const json_t *entries = json_object_get(map, "tilesets");
    bool read = read_first_gids(palette, entries, problem);
    for (size_t i = 0; read && i < palette->tileset_count; i++) {
        read = read_tileset(palette, &palette->tilesets[i], json_array_get(entries, i), folder,
                            problem);
    }
    return read;
}

void palette_release(Palette *palette) {
    for (size_t i = 0; i < palette->tileset_count; i++) {
        json_decref(palette->tilesets[i].json);
    }
    free(palette->tiles);
    free(palette->grounds);
    *palette = (Palette){0};
}

const Tileset *palette_tileset(const Palette *palette, uint32_t gid) {
    const Tileset *found = NULL;
    for (size_t i = 0; i < palette->tileset_count; i++) {
        const Tileset *tileset = &palette->tilesets[i];
        if ((uint32_t)tileset->first_gid <= gid &&
            (found == NULL || tileset->first_gid > found->first_gid)) {
            found = tileset;
        }
    }
    return found;
}

Label palette_class(const Palette *palette, uint32_t gid) {
    return tiled_class(gid < MAX_PALETTE_TILES ? palette->tiles[gid] : NULL);
}

static void explain_not_ground(const Palette *palette, uint32_t gid, Problem *problem) {
    const Tileset *tileset = palette_tileset(palette, gid);
    if (tileset == NULL) {
        problem_set(problem, "tile number %u is in none of the map's tilesets", gid);
        return;
    }
    Label grounds = {0};
    for (Ground ground = 0; ground < GROUND_COUNT; ground++) {
        label_append(&grounds, ground_name(ground));
    }
    problem_set(problem,
                "tile %u of tileset \"%s\" has the class \"%s\", which is no kind of ground: paint "
                "with ground.tsj, or set the tile's Class (or Type) to one of %s",
                gid - (uint32_t)tileset->first_gid,
                tiled_label(json_object_get(tileset->json, "name")).text,
                palette_class(palette, gid).text, grounds.text);
}

bool palette_ground(const Palette *palette, uint32_t gid, uint8_t *ground, Problem *problem) {
    if (gid >= MAX_PALETTE_TILES || palette->grounds[gid] == GROUND_COUNT) {
        explain_not_ground(palette, gid, problem);
        return false;
    }
    *ground = palette->grounds[gid];
    return true;
}
