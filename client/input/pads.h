// Gamepads, which may come and go at any time. Each is a Source of its own.
#pragma once

#include "input/bindings.h"

typedef struct {
    SDL_GameController *device; // NULL while none is plugged in here
    SDL_JoystickGUID model;     // of the last that was
    Vec tilt;                   // of its left stick, as SDL reports it
    bool pushing;               // the stick is out of its dead zone
    bool leaning;               // it has made its one move in a menu and has not come back yet
    uint32_t pulled;            // a bit for each trigger's axis
    MenuCommand held;           // the direction that is held down, if `repeat_at` is not 0
    Uint32 repeat_at;           // in SDL's milliseconds
} Pad;

// Begins zeroed. SDL closes the pads when it quits.
typedef struct {
    Pad pads[SOURCE_COUNT - SOURCE_FIRST_PAD];
} Pads;

// Takes any game controller event. True if the player touched a pad.
bool pads_read(Pads *pads, const Bindings *bindings, const SDL_Event *event, Intent *intent);

// A direction that has been held for a while, over again. MENU_NOTHING if none is due.
Intent pads_repeat(Pads *pads, Uint32 now);
void pads_stop_repeating(Pads *pads);

// Does nothing unless the source is a pad.
void pads_rumble(const Pads *pads, Source source);
