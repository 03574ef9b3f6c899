// What makes one level look unlike another: its country, its sky and its weather.
#pragma once

#include "sim/level.h"
#include "view/art_layout.h"

// What a country has that others lack.
enum {
    COUNTRY_WALLED = 1,  // fences are dry stone
    COUNTRY_PAVED = 2,   // paths are cobbled
    COUNTRY_MOWN = 4,    // the grass lies in stripes
    COUNTRY_SODDEN = 8,  // puddles stand on the paths
    COUNTRY_FROZEN = 16, // snow lies, and ice rims the water
};

typedef struct {
    Ramp dyes[DYE_COUNT];
    Ramp earth, water;
    Colour blush; // a second hue, which spreads in patches through the turf
    Stamp wild;   // what grows or lies in drifts on the open grass
    uint32_t traits;
    // How much there is of each, from 0 to about 100.
    int32_t long_grass, drifts, pines;
} Country;

static inline bool country_is(const Country *country, uint32_t trait) {
    return (country->traits & trait) != 0;
}

typedef struct {
    Light dim, bright;
    Veil veil;
    uint8_t clear;   // how near the open sky comes to the bright light, out of 255
    uint8_t veiling; // and how much of that the deepest veil takes away
    Colour gleam;    // on water
    bool lamps;      // they are lit, and give the bright light
} Sky;

typedef enum {
    WEATHER_FAIR,
    WEATHER_RAIN,
    WEATHER_SNOW,
    WEATHER_PETALS,
    WEATHER_LEAVES,
    WEATHER_SEEDS,
    WEATHER_COUNT,
} Weather;

typedef struct {
    const Country *country;
    const Sky *sky;
    Weather weather;
} Mood;

// The title chooses it, but a level that is played at night always has the night's sky.
Mood mood_of(const Level *level);
