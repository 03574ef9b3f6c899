// The round as the Classic herder imagines it: the real rules, played on what it can see.
// Time here goes in beats. In one, each sheep moves once and a dog up to BEAT_STEPS pixels.
#pragma once

#include "sim/classic.h"
#include "sim/frame.h"

enum { BEAT_STEPS = CLASSIC_SHEEP_PACE, FORECAST_SHEEP = 8 };

// Copy it to try something out, and reach its world through forecast_world.
typedef struct {
    World world; // the dogs, and the sheep in view that are nearest
    Sheep sheep[FORECAST_SHEEP];
    int32_t ids[FORECAST_SHEEP];
    Flock flock; // every sheep in view, since those left out still pull on the others
    int32_t dog; // the herder's own
    Vec stray;   // if all of `sheep` are penned, roughly where a loose one is
} Forecast;

// All that a herder knows about its round, apart from the latest frame.
typedef struct {
    const Level *level;
    const Terrain *terrain;
    int32_t dog;
    // A guess for each sheep. Only the ratio of fear to flocking steers one, so it serves for both.
    int16_t fears[MAX_CLASSIC_SHEEP];
} Knowledge;

Knowledge knowledge_make(const Level *level, const Terrain *terrain, int32_t dog);

// Corrects the guess for each sheep that went another way than `before` would have had it go.
// `self`, here and below, is the pixel where the herder's dog stands.
void knowledge_learn(Knowledge *knowledge, const Forecast *before, Vec self, const Frame *frame);

Forecast forecast_make(const Knowledge *knowledge, Vec self, const Frame *frame);

static inline World *forecast_world(Forecast *forecast) {
    forecast->world.sheep = forecast->sheep;
    return &forecast->world;
}

static inline Vec forecast_dog_pixel(const Forecast *forecast) {
    return vec_to_pixels(forecast->world.dogs[forecast->dog].position);
}

static inline int32_t forecast_dog_count(const Forecast *forecast) {
    return __builtin_popcount(forecast->world.present);
}

// Plays a beat in which the herder's dog moves by so many pixels and the other dogs stand.
void forecast_beat(Forecast *forecast, Vec run);
