// Tilesets that a map keeps in files of their own.
#pragma once

#include "level/tiled_json.h"

// Reads the tileset, JSON or XML, that a map in `folder` names as `source`; NULL if it cannot.
// Release it with json_decref.
json_t *tiled_read_tileset_file(const char *source, const char *folder, Problem *problem);
