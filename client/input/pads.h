// Gamepads, which may come and go at any time. The one last touched has the dog.
#pragma once

#include "input/bindings.h"

// Begins zeroed. SDL closes the pads when it quits.
typedef struct {
    SDL_GameController *in_use;
    Vec tilt;     // of its left stick, as SDL reports it
    bool leaning; // the stick has made its one move in a menu and has not come back yet
} Pads;

// Takes any game controller event. True if the player touched a pad.
bool pads_read(Pads *pads, const Bindings *bindings, const SDL_Event *event, Intent *intent);

void pads_rumble(const Pads *pads);
