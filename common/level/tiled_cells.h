// The cells of a tile layer, in any of Tiled's encodings and compressions.
#pragma once

#include "level/tiled_json.h"

// Fills `gids` with the number of the tile in each cell, row by row; 0 where there is none.
bool tiled_read_cells(const json_t *layer, int32_t width, int32_t height, uint32_t *gids,
                      Problem *problem);
