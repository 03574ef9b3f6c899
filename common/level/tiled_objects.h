// The objects on a map's object layers. They refer to one another, so all are gathered first and
// then placed in the level.
#pragma once

#include "level/tiled_palette.h"

enum { MAX_OBJECTS = 1024 };

typedef struct {
    double x, y;
} Point;

// Where a layer's objects land: (position + offset) × scale is in the game's pixels.
typedef struct {
    Point offset, scale;
} LayerFrame;

// The classes that are not kinds of thing carry on from KindId.
enum { CLASS_DOG = KIND_COUNT, CLASS_FLOCK, CLASS_AREA, CLASS_PROMPT, CLASS_COUNT };

// An object of any shape, by its bounds in the game's pixels. A point has no size.
typedef struct {
    const json_t *layer;
    json_t *json;
    int32_t class;
    Point corner, size;
} MapObject;

typedef struct {
    int32_t count;
    MapObject all[MAX_OBJECTS];
} MapObjects;

bool tiled_gather_objects(const json_t *layer, LayerFrame frame, const Palette *palette,
                          MapObjects *objects, Problem *problem);

// Puts the object's id and place in front of a problem.
void object_locate(const json_t *json, Problem *problem);

// The top-left pixel of a picture of this size in the middle of the object.
Vec object_centred(const MapObject *object, Vec size);

// The part of the object that is on the map.
Box object_area(const MapObject *object, const Level *level);
