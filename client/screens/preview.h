// A level's map with its flock, scenery and dangers marked, for choosing it by.
#pragma once

#include "hud/level_map.h"

// In a frame that fills `room`.
void draw_preview(const Canvas *canvas, LevelMap *map, const Level *level, Area room);
