// A square of painted ground. A pixel depends only on its place in the level, so patches can be
// painted in any order and always meet without a seam.
#pragma once

#include <SDL.h>

#include "view/ground/country.h"
#include "view/space/camera.h"

enum {
    PATCH_TILES = 4,
    PATCH_SIZE = PATCH_TILES * TILE_SIZE,
    SURVEY_MARGIN = 5, // how many tiles away something can bear on a pixel
    SURVEY_SIZE = PATCH_TILES + 2 * SURVEY_MARGIN,
};

enum { // the most patches that can be in sight
    SIGHT_COLUMNS = MAX_VIEW_WIDTH / PATCH_SIZE + 2,
    SIGHT_ROWS = MAX_VIEW_HEIGHT / PATCH_SIZE + 2,
};

// The top byte of a patch's pixel says when it catches the light: never if 0, and otherwise at one
// of the phases of a ripple, of the surf or of a glint.
enum { PHASES = 64, FIRST_RIPPLE = PHASES, FIRST_SURF = 2 * PHASES, FIRST_GLINT = 3 * PHASES };

typedef struct {
    Colour pixels[PATCH_SIZE][PATCH_SIZE];
} Patch;

// In a survey, rock that is at least three tiles thick.
enum { GROUND_CRAG = GROUND_COUNT };

// The tiles in and round a patch.
typedef struct {
    const Country *country;
    Vec origin; // the patch's top left tile
    uint8_t ground[SURVEY_SIZE][SURVEY_SIZE];
} Survey;

// `place` counts patches from the field's top left, and may be off the field.
Survey survey_take(const Level *level, const Country *country, Vec place);

// The column and row count from the patch's top left tile.
static inline int32_t survey_ground(const Survey *survey, int32_t column, int32_t row) {
    return survey->ground[row + SURVEY_MARGIN][column + SURVEY_MARGIN];
}

// A bit for each Ground that lies in the patch or within two tiles of it.
uint32_t survey_kinds(const Survey *survey);

// The coats of paint, in order. The last also paints the patch as it looks in a gust of wind.
void paint_turf(Patch *patch, const Survey *survey);
void paint_snow(Patch *patch, const Survey *survey);
void paint_paths(Patch *patch, const Survey *survey);
void paint_floors(Patch *patch, const Survey *survey);
void paint_mud(Patch *patch, const Survey *survey);
void paint_water(Patch *patch, const Survey *survey);
void paint_crags(Patch *patch, const Survey *survey);
void paint_scenery(Patch *patch, Patch *blown, const Survey *survey, const SDL_Surface *stamps);
