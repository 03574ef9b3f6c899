// Which keys and gamepad controls work the dog.
#pragma once

#include "input/intent.h"

// Each has one control for each action. A player alone at the keyboard has both sets of keys.
typedef enum { SCHEME_KEYS, SCHEME_SECOND_KEYS, SCHEME_PAD, SCHEME_COUNT } Scheme;

typedef enum { CONTROL_NONE, CONTROL_KEY, CONTROL_BUTTON, CONTROL_TRIGGER } ControlKind;

// `code` is a scancode, so that keys keep their places in any layout, or a game controller's
// button or axis.
typedef struct {
    ControlKind kind;
    int code;
} Control;

// No control is in it twice.
typedef struct {
    Control controls[SCHEME_COUNT][ACTION_COUNT];
} Bindings;

typedef struct {
    char text[32];
} KeyLabel;

const Bindings *bindings_usual(void);

// What pressing or releasing a control does. The steer's `binding` is the control's Scheme.
Steer binding_steer(const Bindings *bindings, Control control, bool pressed);

// "Run up" and "Second keys"
const char *action_name(Action action);
const char *scheme_name(Scheme scheme);

// False for another device's control, and for those that open the menu or work the window.
bool scheme_takes(Scheme scheme, Control control);

// Whatever had the control is given the one that this action had.
void binding_set(Bindings *bindings, Scheme scheme, Action action, Control control);

// What is printed on it, in the player's layout. Empty if the action has no control.
KeyLabel binding_label(const Bindings *bindings, Scheme scheme, Action action);

// The same in every layout, for files. Parsing ignores letter case.
KeyLabel control_name(Control control);
bool control_parse(Scheme scheme, const char *name, Control *control);
