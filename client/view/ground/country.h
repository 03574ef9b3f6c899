// The colours of a level's ground, and what grows on it.
#pragma once

#include "sim/level.h"
#include "view/pixels/art_layout.h"

// What a country has that others lack.
enum {
    TRAIT_WALLED = 1,  // fences are dry stone
    TRAIT_PAVED = 2,   // paths are cobbled
    TRAIT_MOWN = 4,    // the grass lies in stripes
    TRAIT_SODDEN = 8,  // puddles stand on the paths
    TRAIT_FROZEN = 16, // snow lies, and ice rims the water
};

typedef struct {
    Ramp dyes[DYE_COUNT]; // it may leave out the fruit and the cap
    Ramp earth, water;
    Colour blush; // a second hue, which spreads in patches through the turf
    Stamp wild;   // what grows or lies in drifts on the open grass
    uint32_t traits;
    // How much there is of each, from 0 to about 100.
    int32_t long_grass, drifts, pines;
} Country;

static inline bool country_has(const Country *country, uint32_t trait) {
    return (country->traits & trait) != 0;
}

const Country *country_of(CountryId id);
