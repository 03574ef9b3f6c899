#include "level/tiled_objects.h"

#include <math.h>

#include "base/memory.h"

// An object of any shape, by its bounds in the game's pixels. A point has no size.
typedef struct {
    json_t *json; // for its properties
    Point corner, size;
} MapObject;

static int32_t round_down(double pixels) {
    return (int32_t)floor(pixels);
}

// The top-left pixel of a sprite that stands in the middle of the object.
static Vec sprite_at(const MapObject *object) {
    return (Vec){round_down(object->corner.x + (object->size.x - SPRITE_SIZE) / 2),
                 round_down(object->corner.y + (object->size.y - SPRITE_SIZE) / 2)};
}

// The part of the object that is on the map.
static Box area_of(const MapObject *object, const Level *level) {
    const int32_t left = max32(round_down(object->corner.x), 0);
    const int32_t top = max32(round_down(object->corner.y), 0);
    const int32_t right = round_down(object->corner.x + object->size.x);
    const int32_t bottom = round_down(object->corner.y + object->size.y);
    return (Box){left, top, min32(right, level->width * TILE_SIZE) - left,
                 min32(bottom, level->height * TILE_SIZE) - top};
}

static bool add_dog_start(const MapObject *object, Level *level, Problem *problem) {
    if (level->dog_start_count == MAX_DOGS) {
        return FAIL(problem, "a map has at most %d dog starts", MAX_DOGS);
    }
    level->dog_starts[level->dog_start_count++] = sprite_at(object);
    return true;
}

static bool add_flock_area(const MapObject *object, Level *level, Problem *problem) {
    if (level->flock_area_count == MAX_FLOCK_AREAS) {
        return FAIL(problem, "a map has at most %d flock areas", MAX_FLOCK_AREAS);
    }
    if (object->size.x < SPRITE_SIZE || object->size.y < SPRITE_SIZE) {
        return FAIL(problem, "a flock area must be a rectangle, a tile or more each way");
    }
    level->flock_areas[level->flock_area_count++] = area_of(object, level);
    return true;
}

typedef struct {
    const char *name, *long_name;
    bool (*add)(const MapObject *object, Level *level, Problem *problem);
} ObjectKind;

// Every class of object. A new one takes a row here and a function that adds it to the level.
static const ObjectKind object_kinds[] = {
    {"dog", "dog start", add_dog_start},
    {"flock", "flock area", add_flock_area},
};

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

static const ObjectKind *kind_called(Label label) {
    for (const ObjectKind *kind = object_kinds; kind < object_kinds + COUNT_OF(object_kinds);
         kind++) {
        if (label_is(&label, kind->name) || label_is(&label, kind->long_name)) {
            return kind;
        }
    }
    return NULL;
}

// An object with no class of its own goes by its tile's or else by its name, which is the field
// that Tiled shows first.
static const ObjectKind *find_kind(const json_t *json, Label tile_class, Problem *problem) {
    const Label class = tiled_class(json);
    const bool has_class = class.text[0] != '\0';
    const ObjectKind *kind = kind_called(has_class ? class : tile_class);
    if (kind == NULL && !has_class) {
        kind = kind_called(tiled_label(json_object_get(json, "name")));
    }
    if (kind == NULL) {
        Label known = {0};
        for (size_t i = 0; i < COUNT_OF(object_kinds); i++) {
            label_append(&known, object_kinds[i].name);
        }
        problem_set(problem, "its class is \"%s\": set its Class (or Type) to one of %s",
                    class.text, known.text);
    }
    return kind;
}

static bool read_object(json_t *json, LayerFrame frame, const Palette *palette, Level *level,
                        Problem *problem) {
    if (json_object_get(json, "text") != NULL) {
        return true; // the author's note
    }
    if (json_object_get(json, "template") != NULL) {
        return FAIL(problem, "it comes from a template: right-click it and choose Detach");
    }
    uint32_t gid = 0;
    const json_t *tile = json_object_get(json, "gid");
    if (tile != NULL && !tiled_gid(tile, &gid, problem)) {
        return false;
    }
    const ObjectKind *kind = find_kind(json, palette_class(palette, gid), problem);
    MapObject object = {.json = json};
    const Point anchor = gid != 0 ? tile_anchor(palette_tileset(palette, gid)) : (Point){0, 0};
    return kind != NULL && read_bounds(&object, anchor, frame, problem) &&
           kind->add(&object, level, problem);
}

bool tiled_read_objects(const json_t *layer, LayerFrame frame, const Palette *palette, Level *level,
                        Problem *problem) {
    const json_t *objects = json_object_get(layer, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i);
        if (!read_object(object, frame, palette, level, problem)) {
            problem_locate(problem, "object %s at pixel (%s, %s)",
                           tiled_label(json_object_get(object, "id")).text,
                           tiled_label(json_object_get(object, "x")).text,
                           tiled_label(json_object_get(object, "y")).text);
            return false;
        }
    }
    return true;
}
