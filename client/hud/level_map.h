// A level seen from far above, for the minimap and for choosing one.
#pragma once

#include "netplay/scene.h"
#include "ui/canvas.h"

// Begins zeroed. Release it before it shows another level.
typedef struct {
    Stamp picture;
} LevelMap;

// The largest area of the level's shape in the middle of `room`.
Area level_map_fit(const Level *level, Area room);

// Where a world point falls on a map that is drawn in `area`.
SDL_FPoint level_map_locate(const Level *level, Area area, Point world);

// Where level_map_fit puts it. The ground of its corner fills the rest of the room.
void level_map_draw(LevelMap *map, const Canvas *canvas, const Level *level, Area room);
void level_map_release(LevelMap *map);
