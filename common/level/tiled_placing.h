// What each object on a map adds to the level.
#pragma once

#include "level/tiled_objects.h"

bool tiled_place_objects(const MapObjects *objects, Level *level, Problem *problem);
