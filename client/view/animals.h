// Draws the dogs and sheep, the nearer in front of the farther.
#pragma once

#include "view/camera.h"
#include "view/sheet.h"

typedef struct {
    Vec screen;
    const Sheet *sheet;
    Cell cell;
} Standee;

enum { MAX_STANDEES = MAX_SHEEP + MAX_DOGS };

typedef struct {
    Sheet dogs, sheep;
    Standee standees[MAX_STANDEES]; // working memory for a draw
    uint16_t order[MAX_STANDEES];
} Animals;

// Begin zeroed, and release whether or not loading succeeds.
bool animals_load(Animals *animals, SDL_Renderer *renderer, Problem *problem);
void animals_release(Animals *animals);

void animals_draw(Animals *animals, const Scene *scene, const Camera *camera, Micros now);

Cell dog_cell(int32_t coat, const Figure *figure, Micros now);
Cell sheep_cell(int32_t id, const Figure *figure, Micros now);
