// A level as the game plays it, whatever file or message it came from.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/geometry.h"
#include "sim/limits.h"

typedef enum { RULES_CLASSIC, RULES_PASTURE, RULES_COUNT } Rules;

typedef enum {
    GROUND_GRASS,
    GROUND_WATER,
    GROUND_FENCE,
    GROUND_FOLD,
    GROUND_PATH,
    GROUND_FLOWERS,
    GROUND_HEDGE,
    GROUND_ROCK,
    GROUND_COUNT,
} Ground;

typedef struct {
    char title[TITLE_CAPACITY];
    Rules rules;
    int32_t width, height; // in tiles
    uint8_t *ground;       // a Ground for each tile, row by row; the level owns it
    int32_t sheep_count;
    int32_t intended_dogs;
    int32_t dog_start_count; // at least 1; further dogs use the starts again
    Vec dog_starts[MAX_DOGS];
    int32_t flock_area_count; // with none, sheep start anywhere on the field
    Box flock_areas[MAX_FLOCK_AREAS];
} Level;

// The names that maps and JSON output use, in lower case.
const char *rules_name(Rules rules);
const char *ground_name(Ground ground);

int32_t rules_max_dogs(Rules rules);
int32_t rules_max_sheep(Rules rules);
bool ground_is_solid(Ground ground);

// The ground of a tile. All beyond the edge is water.
static inline Ground level_ground(const Level *level, int32_t column, int32_t row) {
    const bool inside = column >= 0 && row >= 0 && column < level->width && row < level->height;
    return inside ? (Ground)level->ground[row * level->width + column] : GROUND_WATER;
}

// A deep copy, to be released in its turn.
Level level_copy(const Level *level);

// Safe on a zeroed or released level.
void level_release(Level *level);
