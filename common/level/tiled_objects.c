#include "level/tiled_objects.h"

#include <math.h>

static int32_t round_down(double pixels) {
    return (int32_t)floor(pixels);
}

Vec object_centred(const MapObject *object, Vec size) {
    return (Vec){round_down(object->corner.x + (object->size.x - size.x) / 2),
                 round_down(object->corner.y + (object->size.y - size.y) / 2)};
}

Box object_area(const MapObject *object, const Level *level) {
    const int32_t left = max32(round_down(object->corner.x), 0);
    const int32_t top = max32(round_down(object->corner.y), 0);
    const int32_t right = round_down(object->corner.x + object->size.x);
    const int32_t bottom = round_down(object->corner.y + object->size.y);
    return (Box){left, top, min32(right, level->width * TILE_SIZE) - left,
                 min32(bottom, level->height * TILE_SIZE) - top};
}

// How far across and down a tile object its position lies, as fractions of its size.
static Point tile_anchor(const Tileset *tileset) {
    static const char *const alignments[] = {"topleft",    "top",    "topright",
                                             "left",       "center", "right",
                                             "bottomleft", "bottom", "bottomright"};
    const Label alignment =
        tiled_label(json_object_get(tileset != NULL ? tileset->json : NULL, "objectalignment"));
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++) {
            if (label_is(&alignment, alignments[row * 3 + column])) {
                return (Point){(double)column / 2, (double)row / 2};
            }
        }
    }
    return (Point){0, 1};
}

static bool read_bounds(MapObject *object, Point anchor, LayerFrame frame, Problem *problem) {
    Point at;
    Point size;
    double rotation = 0;
    if (!tiled_pixels(object->json, "x", &at.x, problem) ||
        !tiled_pixels(object->json, "y", &at.y, problem) ||
        !tiled_pixels(object->json, "width", &size.x, problem) ||
        !tiled_pixels(object->json, "height", &size.y, problem) ||
        !tiled_pixels(object->json, "rotation", &rotation, problem)) {
        return false;
    }
    object->corner = (Point){(at.x - anchor.x * size.x + frame.offset.x) * frame.scale.x,
                             (at.y - anchor.y * size.y + frame.offset.y) * frame.scale.y};
    object->size = (Point){size.x * frame.scale.x, size.y * frame.scale.y};
    return rotation == 0 || (size.x == 0 && size.y == 0) ||
           FAIL(problem, "it is rotated: set its Rotation to 0");
}

// NULL for a kind that cannot be placed.
static const char *class_name(int32_t id) {
    static const char *const markers[CLASS_COUNT] = {[CLASS_DOG] = "dog",
                                                     [CLASS_FLOCK] = "flock",
                                                     [CLASS_AREA] = "area",
                                                     [CLASS_PROMPT] = "prompt"};
    const bool is_thing = id < KIND_COUNT && !kind_is((KindId)id, KIND_PROJECTILE);
    return is_thing ? kind_of((KindId)id)->name : markers[id];
}

// CLASS_COUNT if there is none.
static int32_t class_called(Label label) {
    for (int32_t id = 0; id < CLASS_COUNT; id++) {
        if (class_name(id) != NULL && label_is(&label, class_name(id))) {
            return id;
        }
    }
    if (label_is(&label, "dog start")) {
        return CLASS_DOG;
    }
    return label_is(&label, "flock area") ? CLASS_FLOCK : CLASS_COUNT;
}

// An object with no class of its own goes by its tile's or else by its name, which is the field
// that Tiled shows first.
static bool read_class(MapObject *object, Label tile_class, Problem *problem) {
    const Label own = tiled_class(object->json);
    const bool has_class = own.text[0] != '\0';
    object->class = class_called(has_class ? own : tile_class);
    if (object->class == CLASS_COUNT && !has_class) {
        object->class = class_called(tiled_label(json_object_get(object->json, "name")));
    }
    if (object->class != CLASS_COUNT) {
        return true;
    }
    Label known = {0};
    for (int32_t i = 0; i < CLASS_COUNT; i++) {
        const char *name = class_name((CLASS_DOG + i) % CLASS_COUNT);
        if (name != NULL) {
            label_append(&known, name);
        }
    }
    return FAIL(problem, "its class is \"%s\": set its Class (or Type) to one of %s", own.text,
                known.text);
}

static bool gather(MapObject object, LayerFrame frame, const Palette *palette, MapObjects *objects,
                   Problem *problem) {
    const json_t *json = object.json;
    if (json_object_get(json, "text") != NULL) {
        return true; // the author's note
    }
    if (json_object_get(json, "template") != NULL) {
        return FAIL(problem, "it comes from a template: right-click it and choose Detach");
    }
    if (json_object_get(json, "polygon") != NULL || json_object_get(json, "polyline") != NULL) {
        return FAIL(problem, "it is a polygon or a line: draw it as a rectangle or a point");
    }
    uint32_t gid = 0;
    const json_t *tile = json_object_get(json, "gid");
    if (tile != NULL && !tiled_gid(tile, &gid, problem)) {
        return false;
    }
    const Point anchor = gid != 0 ? tile_anchor(palette_tileset(palette, gid)) : (Point){0, 0};
    if (!read_class(&object, palette_class(palette, gid), problem) ||
        !read_bounds(&object, anchor, frame, problem)) {
        return false;
    }
    if (objects->count == MAX_OBJECTS) {
        return FAIL(problem, "a map has at most %d objects", MAX_OBJECTS);
    }
    objects->all[objects->count++] = object;
    return true;
}

void object_locate(const json_t *json, Problem *problem) {
    problem_locate(
        problem, "object %s at pixel (%s, %s)", tiled_label(json_object_get(json, "id")).text,
        tiled_label(json_object_get(json, "x")).text, tiled_label(json_object_get(json, "y")).text);
}

bool tiled_gather_objects(const json_t *layer, LayerFrame frame, const Palette *palette,
                          MapObjects *objects, Problem *problem) {
    const json_t *entries = json_object_get(layer, "objects");
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const MapObject object = {.layer = layer, .json = json_array_get(entries, i)};
        if (!gather(object, frame, palette, objects, problem)) {
            object_locate(object.json, problem);
            return false;
        }
    }
    return true;
}
