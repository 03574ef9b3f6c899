// A level as the game plays it, whatever file or message it came from.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/limits.h"
#include "sim/mood.h"
#include "sim/thing.h"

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
    GROUND_FORD,       // shallow water, which slows dogs and sheep
    GROUND_MUD,        // slows them more
    GROUND_BLACK_FOLD, // admits only black sheep, as GROUND_FOLD admits only white ones
    GROUND_COUNT,
} Ground;

typedef enum { BREED_WHITE, BREED_BLACK, BREED_COUNT } Breed;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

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

    int32_t black_sheep; // of sheep_count: those with the lowest ids
    int32_t spare_sheep; // how many may be lost: sheep_count less those that must be saved
    int32_t medal_steps[MEDAL_COUNT]; // the slowest win that earns each; 0 if it is not offered
    bool night;
    bool needs_partner; // one dog cannot win it, so a player alone is given a computer dog

    int32_t prop_count;
    Prop props[MAX_PROPS];
    int32_t thing_count;
    Placement things[MAX_THINGS];
    int32_t prompt_count;
    Prompt prompts[MAX_PROMPTS];
    Mood mood; // by day
} Level;

// The names that maps and JSON output use, in lower case.
const char *rules_name(Rules rules);
const char *ground_name(Ground ground);
const char *medal_name(Medal medal);

int32_t rules_max_dogs(Rules rules);
int32_t rules_max_sheep(Rules rules);
bool ground_is_solid(Ground ground);

// The share of their speed that dogs and sheep keep on it, up to UNIT.
int32_t ground_pace(Ground ground);

static inline Ground breed_fold(Breed breed) {
    return breed == BREED_BLACK ? GROUND_BLACK_FOLD : GROUND_FOLD;
}

static inline bool ground_is_fold(Ground ground) {
    return ground == GROUND_FOLD || ground == GROUND_BLACK_FOLD;
}

static inline Breed level_breed(const Level *level, int32_t sheep) {
    return sheep < level->black_sheep ? BREED_BLACK : BREED_WHITE;
}

static inline Mood level_mood(const Level *level) {
    return (Mood){level->mood.country, level->night ? SKY_NIGHT : level->mood.sky,
                  level->mood.weather};
}

// The best medal that a win in so many steps earns.
Medal level_medal(const Level *level, int32_t steps);

// The ground of a tile. All beyond the edge is water.
static inline Ground level_ground(const Level *level, int32_t column, int32_t row) {
    const bool inside = column >= 0 && row >= 0 && column < level->width && row < level->height;
    return inside ? (Ground)level->ground[row * level->width + column] : GROUND_WATER;
}

// In pixels.
static inline Box level_field(const Level *level) {
    return (Box){0, 0, level->width * TILE_SIZE, level->height * TILE_SIZE};
}

// How one of its things looks when a round begins.
ThingSprite thing_at_start(const Level *level, int32_t thing);

// A deep copy, to be released in its turn.
Level level_copy(const Level *level);

// Safe on a zeroed or released level.
void level_release(Level *level);
