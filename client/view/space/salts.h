// Keeps the view's many uses of noise apart.
#pragma once

// clang-format off
enum {
    BLADES = 10, TUFTS, HILLS, PATCHY, ROUGH, BLUSH, SHORE, DEEP, RIPPLES, SURF, WORN, GRIT, BEDDING,
    MIRE, FLAGS, GRAVEL, SNOW, CAUSTICS, OUTLINE, COLUMNS, LEDGES, BARE, HOMES, STAND_INS, STANDING,
    TUSSOCKS, BLOOMS, FINDS, REED_BEDS, PINEWOODS, DRIFTS, SWATHES, CLOVER,
    STREWN, // the last, since each stamp takes several from here on
};
// clang-format on
