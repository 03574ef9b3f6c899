// How one object on a map depends on another: triggers on areas, gates on plates, wolves on caves.
#pragma once

#include "level/tiled_objects.h"

// From the object's "after", "penned" or "area" property. With none it is TRIGGER_AT_ONCE.
bool read_trigger(const MapObjects *objects, const MapObject *object, const Level *level,
                  Trigger *trigger, Problem *problem);

// Placement's `link`, for a thing of any kind.
bool read_link(const MapObjects *objects, const MapObject *object, int32_t *link, Problem *problem);
