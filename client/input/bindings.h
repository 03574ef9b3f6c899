// Which keys and gamepad controls work the dog.
#pragma once

#include "input/intent.h"

typedef enum { CONTROL_KEY, CONTROL_BUTTON, CONTROL_TRIGGER } ControlKind;

// What pressing or releasing a control does. `code` is a scancode, so that keys keep their places
// in any layout, or a game controller's button or axis.
Steer binding_steer(ControlKind kind, int code, bool pressed);

typedef struct {
    char text[32];
} KeyLabel;

// What is printed, in the player's layout, on one of an action's keys. They count from 0.
KeyLabel binding_key_label(Action action, int32_t choice);
