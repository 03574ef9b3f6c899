// The sizes and rates that everything agrees on.
#pragma once

enum {
    // Raise it whenever the same inputs would play out differently: records start afresh with it.
    RULES_VERSION = 1,

    TILE_SIZE = 16,   // pixels
    SPRITE_SIZE = 15, // a dog or sheep; its position is its top-left pixel

    TICKS_PER_SECOND = 60, // input and dogs
    TICKS_PER_STEP = 3,    // sheep, Classic and snapshots
    STEPS_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_STEP,

    MAX_DOGS = 16,
    MAX_CLASSIC_DOGS = 8,
    MAX_SHEEP = 10000,
    MAX_CLASSIC_SHEEP = 200,
    MAX_LEVEL_TILES = 512, // along each side
    MAX_PIXEL = MAX_LEVEL_TILES * TILE_SIZE,
    MAX_FLOCK_AREAS = 64,

    // What a player sees round their dog, in pixels. Wide screens get more width, up to the limit.
    VIEW_WIDTH = 640,
    VIEW_HEIGHT = 360,
    MAX_VIEW_WIDTH = 864,

    NAME_CAPACITY = 49, // bytes of UTF-8, with the NUL
    TITLE_CAPACITY = 65,
};
