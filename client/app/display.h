// The window, its renderer and the pace of its frames. It starts and stops SDL.
#pragma once

#include <SDL.h>

#include "base/micros.h"
#include "base/problem.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool full_screen;
    Micros next_frame; // none is begun sooner
} Display;

// Close it even if this fails.
bool display_open(Display *display, Problem *problem);
void display_close(Display *display);

bool display_is_visible(const Display *display);
void display_set_full_screen(Display *display, bool full);

// Shows what has been drawn and waits until the display is ready for more.
void display_present(Display *display);
