// Draws the dogs and sheep, the nearer in front of the farther.
#pragma once

#include "view/art.h"
#include "view/camera.h"

typedef struct {
    Vec screen;
    const Sheet *sheet;
    Cell cell;
} Standee;

enum { MAX_STANDEES = MAX_SHEEP + MAX_DOGS };

// Working memory for a draw.
typedef struct {
    Standee standees[MAX_STANDEES];
    uint16_t order[MAX_STANDEES];
} Animals;

void animals_draw(Animals *animals, Art *art, const Scene *scene, const Camera *camera, Micros now);

Cell dog_cell(int32_t coat, const Figure *figure, Micros now);
Cell sheep_cell(int32_t id, const Figure *figure, Micros now);
