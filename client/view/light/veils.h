// What drifts between the sky and the ground: clouds, mist and shafts of sun.
#pragma once

#include "base/micros.h"
#include "base/problem.h"
#include "view/pixels/art_layout.h"

typedef struct {
    uint8_t depth[VEIL_COUNT][VEIL_HEIGHT][VEIL_WIDTH];
} Veils;

bool veils_load(Veils *veils, Problem *problem);

// Copies the depths of up to VEIL_WIDTH pixels, from a world pixel rightward.
void veils_read(const Veils *veils, Veil veil, Vec start, int32_t count, Micros now, uint8_t *out);
