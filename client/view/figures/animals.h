// Draws the dogs and sheep, the nearer in front of the farther.
#pragma once

#include "view/easel/easel.h"

typedef struct {
    Point place;
    SheetId sheet;
    Cell cell;
    bool wading, dazed;
} Standee;

enum { MAX_STANDEES = MAX_SHEEP + MAX_DOGS };

// Begins zeroed.
typedef struct {
    Micros barking_until[MAX_DOGS];
    Standee standees[MAX_STANDEES]; // these two are working memory for a draw
    uint16_t order[MAX_STANDEES];
} Animals;

void animals_draw(Animals *animals, const Scene *scene, const Easel *easel);

// A pale line round the player's dog, which picks it out from dark or busy ground.
void animals_draw_rim(const Animals *animals, const Scene *scene, const Easel *easel);

// The sheep that wolves have hold of, which go into the cave with them.
void animals_draw_dragged(const Scene *scene, const Easel *easel);

Cell figure_cell(int32_t row, const Figure *figure, int32_t stride);
Cell dog_cell(int32_t coat, const Figure *figure, Micros now);
Cell sheep_cell(const SceneSheep *sheep, Micros now);
