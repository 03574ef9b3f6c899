// Where things are in the PNG files, for the view and for the program that makes them.
#pragma once

#include "sim/limits.h"
#include "sim/pose.h"
#include "view/pixels/palette.h"

enum { FACING_FRAMES = 1 + RUNNING_FRAMES };

// sprites/dog.png has these rows for each coat in turn.
typedef enum { DOG_TROTS, DOG_SPRINTS, DOG_CREEPS, DOG_SITS, DOG_BARKS, DOG_ROWS } DogRow;

// sprites/sheep.png has these rows for each breed in turn.
typedef enum { SHEEP_WALKS, SHEEP_RUNS, SHEEP_GRAZES, SHEEP_LIES, SHEEP_ROWS } SheepRow;
enum { WHITE_BREEDS = 10, BLACK_BREEDS = 3 }; // in that order

typedef enum { WOLF_PROWLS, WOLF_LEAPS, WOLF_DRAGS, WOLF_FLEES, WOLF_HOWLS, WOLF_ROWS } WolfRow;

// sprites/effects.png has a row for each, which plays once over the effect's life, or else loops.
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
    EFFECT_SPLASH,
    EFFECT_SPLAT,
    EFFECT_LEAF,
    EFFECT_THORN,
    EFFECT_CHAFF,
    EFFECT_WOOL,
    EFFECT_SWEAT,
    EFFECT_ALARM,
    EFFECT_HEARTBREAK,
    EFFECT_FIREFLY,
    EFFECT_SWALLOW,
    EFFECT_SWALLOW_SHADOW,
    EFFECT_PAWPRINT,
    EFFECT_RAIN,
    EFFECT_SNOW,
    EFFECT_PETAL,
    EFFECT_DEAD_LEAF,
    EFFECT_SEED,
    EFFECT_WAKE, // these loop
    EFFECT_DAZE,
    EFFECT_EYES,
    EFFECT_COUNT,
} Effect;

// sprites/critters.png has a row for each.
typedef enum { CRITTER_DUCK, CRITTER_HEN, CRITTER_RABBIT, CRITTER_SPARROW, CRITTER_COUNT } Critter;
enum { CRITTER_FRAMES = 4 };

// The files in sprites/, each a grid of equal cells.
typedef enum {
    SHEET_DOG,
    SHEET_RIM, // a line round each pose of one coat
    SHEET_SHEEP,
    SHEET_WOLF,
    SHEET_EFFECTS,
    SHEET_TREE,    // variants; trunks, then crowns
    SHEET_BOULDER, // variants
    SHEET_BARN,    // the building, then its lit windows; styles
    SHEET_CAVE,
    SHEET_BRIDGE, // a tile, by which of its sides are edges (a bit for each Facing); by Run
    SHEET_GATE,   // a tile, from shut to open; by Run
    SHEET_GATEPOST,
    SHEET_PLATE, // free, then pressed
    SHEET_EMBLEM,
    SHEET_BRAMBLE, // a tile, from flattened to whole; variants
    SHEET_CART,    // frames; by Facing
    SHEET_LANTERN, // frames
    SHEET_SIGNBOARD,
    SHEET_MARKER, // frames; by Marker. They are white, to be tinted.
    SHEET_CRITTERS,
    SHEET_POLE,
    SHEET_BUNTING, // a hanging flag, then a flying one, at rest and in two flutters; colours
    SHEET_COUNT,
} SheetId;

typedef enum { RUNS_ACROSS, RUNS_AWAY, RUN_COUNT } Run;
typedef enum { MARKER_PIN, MARKER_FLAG, MARKER_COUNT } Marker;
enum { TREE_TRUNKS, TREE_CROWNS, TREE_ROWS };
enum { GATE_FRAMES = 9, BRAMBLE_STAGES = 5, BARN_STYLES = 3 };

typedef struct {
    int32_t row, column;
    bool mirrored;
} Cell;

typedef struct {
    const char *name;
    int32_t columns, rows;
    Vec cell;
    Vec anchor; // where in a cell its subject's place falls; shadows and leaves spread round that
} SheetLayout;

// clang-format off
static const SheetLayout SHEETS[SHEET_COUNT] = {
    [SHEET_DOG]       = {"dog",       SHEET_FRAMES,   MAX_DOGS * DOG_ROWS, {15, 15}, {0, 0}},
    [SHEET_RIM]       = {"rim",       SHEET_FRAMES,   DOG_ROWS,     {17, 17},   {1, 1}},
    [SHEET_SHEEP]     = {"sheep",     SHEET_FRAMES,   (WHITE_BREEDS + BLACK_BREEDS) * SHEEP_ROWS,
                                                                    {15, 15},   {0, 0}},
    [SHEET_WOLF]      = {"wolf",      SHEET_FRAMES,   WOLF_ROWS,    {27, 22},   {6, 6}},
    [SHEET_EFFECTS]   = {"effects",   SHEET_FRAMES,   EFFECT_COUNT, {15, 15},   {0, 0}},
    [SHEET_TREE]      = {"tree",      6,              TREE_ROWS,    {64, 72},   {4, 2}},
    [SHEET_BOULDER]   = {"boulder",   4,              1,            {38, 36},   {0, 0}},
    [SHEET_BARN]      = {"barn",      2,              BARN_STYLES,  {124, 108}, {2, 6}},
    [SHEET_CAVE]      = {"cave",      1,              1,            {74, 62},   {2, 2}},
    [SHEET_BRIDGE]    = {"bridge",    16,             RUN_COUNT,    {16, 36},   {0, 8}},
    [SHEET_GATE]      = {"gate",      GATE_FRAMES,    RUN_COUNT,    {16, 26},   {0, 10}},
    [SHEET_GATEPOST]  = {"gatepost",  1,              1,            {19, 27},   {8, 16}},
    [SHEET_PLATE]     = {"plate",     2,              1,            {28, 28},   {2, 2}},
    [SHEET_EMBLEM]    = {"emblem",    EMBLEMS,        1,            {11, 11},   {5, 5}},
    [SHEET_BRAMBLE]   = {"bramble",   BRAMBLE_STAGES, 4,            {28, 28},   {5, 6}},
    [SHEET_CART]      = {"cart",      RUNNING_FRAMES, 4,            {52, 48},   {6, 4}},
    [SHEET_LANTERN]   = {"lantern",   RUNNING_FRAMES, 1,            {9, 13},    {4, 16}},
    [SHEET_SIGNBOARD] = {"signboard", 1,              1,            {25, 31},   {4, 3}},
    [SHEET_MARKER]    = {"marker",    RUNNING_FRAMES, MARKER_COUNT, {23, 22},   {11, 20}},
    [SHEET_CRITTERS]  = {"critters",  CRITTER_FRAMES, CRITTER_COUNT, {15, 15},  {0, 0}},
    [SHEET_POLE]      = {"pole",      1,              1,            {7, 29},    {3, 26}},
    [SHEET_BUNTING]   = {"bunting",   6,              4,            {12, 11},   {3, 3}},
};
// clang-format on

static inline Vec sheet_size(const SheetLayout *layout) {
    return (Vec){layout->columns * layout->cell.x, layout->rows * layout->cell.y};
}

// tiles/scenery.png has a row for each, with its variants side by side.
typedef enum {
    STAMP_TUFT,
    STAMP_FIND, // what turns up in grass: a toadstool, a stone, a dandelion
    STAMP_FLOWER,
    STAMP_PEBBLE,
    STAMP_STRAW,
    STAMP_LILY,
    STAMP_COBBLE,
    STAMP_HOOFPRINTS,
    STAMP_CLOVER,
    STAMP_DAISIES, // a country has one of these, from here to the heather, in drifts
    STAMP_BUTTERCUPS,
    STAMP_BLUEBELLS,
    STAMP_POPPIES,
    STAMP_LEAVES,
    STAMP_RUSHES,
    STAMP_HEATHER,
    STAMP_LONG_GRASS,
    STAMP_LANDMARK, // larger finds: a molehill, a flat stone, a fairy ring
    STAMP_REEDS,
    STAMP_FERN,
    STAMP_HAY,
    STAMP_STORE, // what is kept by the wall of a fold: bales, a trough, a barrel
    STAMP_POST,
    STAMP_WALL,
    STAMP_BUSH,
    STAMP_ROCK,
    STAMP_RAIL, // its variants are the four ways in JOINTS
    STAMP_TREE,
    STAMP_PINE,
    STAMP_BOULDER,
    STAMP_COUNT,
} Stamp;

enum { STAMP_VARIANTS = 8, LARGEST_STAMP = 44, FLOWER_SHAPES = 2 };

// The ways from a tile to one that it can join: right, down and the two diagonals.
static const Vec JOINTS[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

// Stamps are square, and are placed by their middle.
static inline int32_t stamp_size(Stamp stamp) {
    if (stamp >= STAMP_RAIL) {
        return LARGEST_STAMP;
    }
    return stamp >= STAMP_LANDMARK ? 24 : 8 + 4 * (stamp >= STAMP_RUSHES);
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

// tiles/veils.png repeats in both directions. Its red, green and blue are the depths of these.
typedef enum { VEIL_CLOUDS, VEIL_MIST, VEIL_SHAFTS, VEIL_COUNT } Veil;
enum { VEIL_WIDTH = 1024, VEIL_HEIGHT = 512 };

static inline int32_t veil_shift(Veil veil) {
    return 16 - 8 * (int32_t)veil;
}
