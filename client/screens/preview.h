// A level's map with its flock, scenery and dangers marked, for choosing it by.
#pragma once

#include "hud/level_map.h"

// In the middle of `room`, whose rest takes the colour of the border.
void draw_preview(const Canvas *canvas, LevelMap *map, const Level *level, Area room);
