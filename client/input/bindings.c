#include "input/bindings.h"

#include "base/memory.h"

static const struct {
    ControlKind kind;
    int code;
    Action action;
} BINDINGS[] = {
    {CONTROL_KEY, SDL_SCANCODE_D, ACTION_RIGHT},
    {CONTROL_KEY, SDL_SCANCODE_S, ACTION_DOWN},
    {CONTROL_KEY, SDL_SCANCODE_A, ACTION_LEFT},
    {CONTROL_KEY, SDL_SCANCODE_W, ACTION_UP},
    {CONTROL_KEY, SDL_SCANCODE_RIGHT, ACTION_RIGHT},
    {CONTROL_KEY, SDL_SCANCODE_DOWN, ACTION_DOWN},
    {CONTROL_KEY, SDL_SCANCODE_LEFT, ACTION_LEFT},
    {CONTROL_KEY, SDL_SCANCODE_UP, ACTION_UP},
    {CONTROL_KEY, SDL_SCANCODE_SPACE, ACTION_BARK},
    {CONTROL_KEY, SDL_SCANCODE_LSHIFT, ACTION_SPRINT},
    {CONTROL_KEY, SDL_SCANCODE_RSHIFT, ACTION_SPRINT},
    {CONTROL_KEY, SDL_SCANCODE_C, ACTION_CREEP},
    {CONTROL_KEY, SDL_SCANCODE_LCTRL, ACTION_CREEP},
    {CONTROL_KEY, SDL_SCANCODE_RCTRL, ACTION_CREEP},
    {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ACTION_RIGHT},
    {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN, ACTION_DOWN},
    {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT, ACTION_LEFT},
    {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP, ACTION_UP},
    {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_A, ACTION_BARK},
    {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, ACTION_SPRINT},
    {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, ACTION_CREEP},
    {CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, ACTION_SPRINT},
    {CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERLEFT, ACTION_CREEP},
};
_Static_assert(COUNT_OF(BINDINGS) <= 32, "steering keeps a bit for each binding");

Steer binding_steer(ControlKind kind, int code, bool pressed) {
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].kind == kind && BINDINGS[i].code == code) {
            return (Steer){.kind = pressed ? STEER_PRESS : STEER_RELEASE,
                           .action = BINDINGS[i].action,
                           .binding = (int32_t)i};
        }
    }
    return (Steer){.kind = STEER_NOTHING};
}

KeyLabel binding_key_label(Action action, int32_t choice) {
    KeyLabel label = {""};
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].kind == CONTROL_KEY && BINDINGS[i].action == action && choice-- == 0) {
            const char *name =
                SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)BINDINGS[i].code));
            // Both sides' modifiers are bound, so "Left Shift" is plain "Shift".
            const char *space = SDL_strrchr(name, ' ');
            SDL_strlcpy(label.text, space != NULL ? space + 1 : name, sizeof label.text);
        }
    }
    return label;
}
