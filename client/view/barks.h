// The waves that show a bark: in Pasture exactly as far and wide as it frightens, in Classic a
// ring.
#pragma once

#include <SDL.h>

#include "view/camera.h"

enum { MAX_BARKS = 2 * MAX_DOGS };

typedef struct {
    Point origin;
    uint8_t heading;
    float remaining; // the share of its life; one with none is free
} Bark;

// Begins zeroed.
typedef struct {
    Bark pool[MAX_BARKS];
    int32_t next; // the oldest, which the next bark replaces
} Barks;

void barks_add(Barks *barks, Point origin, uint8_t heading);
void barks_advance(Barks *barks, float seconds);
void barks_draw(const Barks *barks, Rules rules, SDL_Renderer *renderer, const Camera *camera);
