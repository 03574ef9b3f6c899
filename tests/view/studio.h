// Scenes made by hand, and a software renderer whose pixels can be read back.
#pragma once

#include "view/field_view.h"
#include "view/pixels/palette.h"

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    FieldView *view;
} Studio;

// Exits, saying why, if the art cannot be loaded.
Studio studio_open(Vec size);
void studio_close(Studio *studio);

// Draws the scene and waits for its pixels.
void studio_draw(Studio *studio, const Scene *scene, Micros now);
Colour studio_pixel(const Studio *studio, int32_t x, int32_t y);

// How many pixels in the box differ between two pictures.
int32_t count_differences(const Studio *a, const Studio *b, Box box);

// A square of grass with one standing dog, and room for any number of sheep.
Scene grass_scene(int32_t tiles, Point dog);
void grass_scene_release(Scene *scene);

// Covers the field with blots of every kind of ground, which meet in every way.
void scramble_ground(Level *level, int64_t seed);
