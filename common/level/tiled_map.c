#include "level/tiled_map.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "level/level_check.h"
#include "level/tiled_cells.h"
#include "level/tiled_placing.h"
#include "level/tiled_properties.h"

enum { MAX_LAYERS = 64, MAX_TILE_PIXELS = 1024 };

// A layer, with what the groups round it do to it.
typedef struct {
    const json_t *json;
    LayerFrame frame;
    bool hidden;
} Layer;

// The layers still to read, the lowest last. A group makes way for the layers in it.
typedef struct {
    Layer layers[MAX_LAYERS];
    size_t count;
    size_t total; // of all that were ever pushed
} LayerStack;

static bool check_form(const json_t *map, Problem *problem) {
    if (!json_is_array(json_object_get(map, "layers"))) {
        return FAIL(problem, "this is not a Tiled map: it has no \"layers\"");
    }
    if (tiled_flag(map, "infinite", false)) {
        return FAIL(problem, "the map is infinite: in Tiled, untick Infinite under Map > Map "
                             "Properties and save it again");
    }
    const Label orientation = tiled_label(json_object_get(map, "orientation"));
    return label_is(&orientation, "") || label_is(&orientation, "orthogonal") ||
           FAIL(problem, "the map is %s: set Orientation to Orthogonal under Map > Map Properties",
                orientation.text);
}

static bool read_size(const json_t *map, Level *level, Point *scale, Problem *problem) {
    Vec tile = {0, 0};
    if (!tiled_whole(json_object_get(map, "width"), "width", 1, MAX_LEVEL_TILES, &level->width,
                     problem) ||
        !tiled_whole(json_object_get(map, "height"), "height", 1, MAX_LEVEL_TILES, &level->height,
                     problem) ||
        !tiled_whole(json_object_get(map, "tilewidth"), "tilewidth", 1, MAX_TILE_PIXELS, &tile.x,
                     problem) ||
        !tiled_whole(json_object_get(map, "tileheight"), "tileheight", 1, MAX_TILE_PIXELS, &tile.y,
                     problem)) {
        problem_locate(problem, "the map's size");
        return false;
    }
    *scale = (Point){(double)TILE_SIZE / tile.x, (double)TILE_SIZE / tile.y};
    return true;
}

static bool paint_layer(const Layer *layer, const Palette *palette, Level *level,
                        Problem *problem) {
    if (layer->frame.offset.x != 0 || layer->frame.offset.y != 0) {
        return FAIL(problem, "it is shifted off the grid: set its Offset, and its groups', to 0");
    }
    uint32_t *gids = allocate((size_t)level->width * (size_t)level->height, sizeof *gids);
    bool painted = tiled_read_cells(layer->json, level->width, level->height, gids, problem);
    for (int32_t i = 0; painted && i < level->width * level->height; i++) {
        if (gids[i] != 0 && !palette_ground(palette, gids[i], &level->ground[i], problem)) {
            problem_locate(problem, "tile (%d, %d)", i % level->width, i / level->width);
            painted = false;
        }
    }
    free(gids);
    return painted;
}

static bool push_layers(LayerStack *stack, const Layer *group, Problem *problem) {
    const json_t *layers = json_object_get(group->json, "layers");
    stack->total += json_array_size(layers);
    if (stack->total > MAX_LAYERS) {
        return FAIL(problem, "a map has at most %d layers, counting groups", MAX_LAYERS);
    }
    for (size_t i = json_array_size(layers); i > 0; i--) {
        stack->layers[stack->count++] =
            (Layer){json_array_get(layers, i - 1), group->frame, group->hidden};
    }
    return true;
}

static bool read_layer(Layer layer, LayerStack *stack, const Palette *palette, MapObjects *objects,
                       Level *level, Problem *problem) {
    Point offset;
    if (!tiled_pixels(layer.json, "offsetx", &offset.x, problem) ||
        !tiled_pixels(layer.json, "offsety", &offset.y, problem)) {
        return false;
    }
    layer.frame.offset = (Point){layer.frame.offset.x + offset.x, layer.frame.offset.y + offset.y};
    layer.hidden = layer.hidden || !tiled_flag(layer.json, "visible", true);

    const Label type = tiled_label(json_object_get(layer.json, "type"));
    if (label_is(&type, "group")) {
        return push_layers(stack, &layer, problem);
    }
    if (label_is(&type, "tilelayer")) {
        return layer.hidden || paint_layer(&layer, palette, level, problem);
    }
    // Objects are markers, which authors hide to see the ground, so hidden ones still count.
    if (label_is(&type, "objectgroup")) {
        return tiled_gather_objects(layer.json, layer.frame, palette, objects, problem);
    }
    return label_is(&type, "imagelayer") ||
           FAIL(problem, "its type is \"%s\", which is no kind of layer", type.text);
}

static bool read_layers(const json_t *map, Point scale, const Palette *palette, MapObjects *objects,
                        Level *level, Problem *problem) {
    _Static_assert(GROUND_GRASS == 0, "cells that no layer paints are grass");
    level->ground = allocate((size_t)level->width * (size_t)level->height, 1);
    LayerStack stack = {.count = 0};
    if (!push_layers(&stack, &(Layer){.json = map, .frame.scale = scale}, problem)) {
        return false;
    }
    while (stack.count > 0) {
        const Layer layer = stack.layers[--stack.count];
        if (!read_layer(layer, &stack, palette, objects, level, problem)) {
            problem_locate(problem, "layer \"%s\"",
                           tiled_label(json_object_get(layer.json, "name")).text);
            return false;
        }
    }
    return true;
}

bool tiled_read_map(const char *text, size_t length, const char *path, Level *level,
                    Problem *problem) {
    *level = (Level){0};
    if (tiled_is_xml(text, length)) {
        return FAIL(problem, "this is Tiled's XML format (.tmx): in Tiled, choose File > Save As "
                             "and the type \"JSON map files (*.tmj *.json)\"");
    }
    json_t *map = tiled_parse(text, length, problem);
    Palette palette = {0};
    Point scale = {1, 1};
    MapObjects *objects = allocate(1, sizeof *objects);
    const bool read = map != NULL && check_form(map, problem) &&
                      read_size(map, level, &scale, problem) &&
                      tiled_read_properties(map, path, level, problem) &&
                      palette_read(&palette, map, path_folder(path).text, problem) &&
                      read_layers(map, scale, &palette, objects, level, problem) &&
                      tiled_place_objects(objects, level, problem) &&
                      tiled_read_goals(map, level, problem) && level_check(level, problem);
    free(objects);
    palette_release(&palette);
    json_decref(map);
    if (!read) {
        level_release(level);
    }
    return read;
}
