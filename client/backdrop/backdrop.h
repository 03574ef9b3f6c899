// Computer dogs herding behind the menus. Left alone, they come to a standstill and cost nothing.
#pragma once

#include "ui/canvas.h"
#include "view/field_view.h"

// How long any other field behind a menu keeps moving once the player has stopped.
enum { LIVELY_FOR = 6 * SECOND };

typedef struct Backdrop Backdrop;

Backdrop *backdrop_create(SDL_Renderer *renderer, Problem *problem);

// A level as a round of it begins, with one dog. It is only for drawing, with the other's art.
Backdrop *backdrop_create_still(const Backdrop *beside, const char *level, int32_t coat,
                                Problem *problem);

// Safe on NULL.
void backdrop_destroy(Backdrop *backdrop);

// Moves it on by some real time, given how long the player has been away. False if nothing moved.
bool backdrop_advance(Backdrop *backdrop, Micros passed, Micros unattended);

// Moves a still's water and weather, and nothing else.
void backdrop_set_time(Backdrop *backdrop, Micros now);

void backdrop_draw(Backdrop *backdrop, const Canvas *canvas);

const Level *backdrop_level(const Backdrop *backdrop);

// For menus to draw dogs and sheep with.
FieldView *backdrop_view(const Backdrop *backdrop);

// A figure on the move in the backdrop's time.
Figure backdrop_figure(const Backdrop *backdrop, Facing facing, Gait gait);
