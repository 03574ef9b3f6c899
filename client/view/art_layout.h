// Where things are in the PNG files, for the view and for the program that makes them.
#pragma once

#include "sim/limits.h"
#include "sim/pose.h"

enum { SHEET_WIDTH = SHEET_FRAMES * SPRITE_SIZE, FACING_FRAMES = 1 + RUNNING_FRAMES };

// sprites/dog.png has these rows for each coat in turn.
typedef enum { DOG_TROTS, DOG_SPRINTS, DOG_CREEPS, DOG_SITS, DOG_ROWS } DogRow;

// sprites/sheep.png has these rows for each breed in turn.
typedef enum { SHEEP_WALKS, SHEEP_RUNS, SHEEP_GRAZES, SHEEP_ROWS } SheepRow;
enum { SHEEP_BREEDS = 8 };

// sprites/effects.png has a row for each, which plays once over the effect's life.
typedef enum {
    EFFECT_DUST,
    EFFECT_RIPPLE,
    EFFECT_BUTTERFLY,
    EFFECT_BUMP,
    EFFECT_STARTLE,
    EFFECT_BLEAT,
    EFFECT_HEART,
    EFFECT_SPARKLE,
    EFFECT_RED_CONFETTI,
    EFFECT_GOLD_CONFETTI,
    EFFECT_BLUE_CONFETTI,
    EFFECT_PINK_CONFETTI,
    EFFECT_COUNT,
} Effect;

// tiles/scenery.png has a row for each, with its variants side by side.
typedef enum {
    STAMP_TUFT,
    STAMP_FIND, // what turns up in grass: clover, a toadstool, a stone
    STAMP_FLOWER,
    STAMP_PEBBLE,
    STAMP_STRAW,
    STAMP_LILY,
    STAMP_REEDS,
    STAMP_POST,
    STAMP_RAIL, // its variants are the four ways in JOINTS
    STAMP_BUSH,
    STAMP_ROCK,
    STAMP_TREE,
    STAMP_BOULDER,
    STAMP_COUNT,
} Stamp;

enum { STAMP_VARIANTS = 8, LARGEST_STAMP = 44, FLOWER_SHAPES = 2 };

// The ways from a tile to one that it can join: right, down and the two diagonals.
static const Vec JOINTS[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

// Stamps are square, and are placed by their middle.
static inline int32_t stamp_size(Stamp stamp) {
    if (stamp == STAMP_RAIL || stamp >= STAMP_TREE) {
        return LARGEST_STAMP;
    }
    return stamp >= STAMP_REEDS ? 24 : 8;
}

static inline Box stamp_box(Stamp stamp, int32_t variant) {
    const int32_t size = stamp_size(stamp);
    Box box = {variant * size, 0, size, size};
    for (Stamp above = 0; above < stamp; above++) {
        box.y += stamp_size(above);
    }
    return box;
}

static inline Vec scenery_size(void) {
    return (Vec){STAMP_VARIANTS * LARGEST_STAMP, stamp_box(STAMP_COUNT, 0).y};
}

// tiles/clouds.png repeats in both directions. Its alpha is the depth of the shadow.
enum { CLOUDS_WIDTH = 1024, CLOUDS_HEIGHT = 512 };
