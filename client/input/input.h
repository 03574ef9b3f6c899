// Turns SDL's keyboard, mouse and gamepad events into intents.
#pragma once

#include "input/pads.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

// Begins zeroed, but for its bindings.
typedef struct {
    const Bindings *bindings; // borrowed
    Device device;            // the one last touched, for hints to match
    Source source;            // the same, told apart from others of its kind
    SDL_FPoint pointer;       // where the last click was, as in a MenuEvent
    Pads pads;
} Input;

Intent input_read(Input *input, const SDL_Event *event);
