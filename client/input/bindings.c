#include "input/bindings.h"

#include <utf8proc.h>

#include "base/memory.h"

#define KEY(name)                                                                                  \
    { CONTROL_KEY, SDL_SCANCODE_##name }
#define BUTTON(name)                                                                               \
    { CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_##name }
#define TRIGGER(name)                                                                              \
    { CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGER##name }

static const struct {
    Control control;
    const char *name;
} PAD_CONTROLS[] = {
    {BUTTON(A), "A"},
    {BUTTON(B), "B"},
    {BUTTON(X), "X"},
    {BUTTON(Y), "Y"},
    {BUTTON(BACK), "Select"},
    {BUTTON(LEFTSTICK), "Left stick"},
    {BUTTON(RIGHTSTICK), "Right stick"},
    {BUTTON(LEFTSHOULDER), "Left bumper"},
    {BUTTON(RIGHTSHOULDER), "Right bumper"},
    {BUTTON(DPAD_UP), "D-pad up"},
    {BUTTON(DPAD_DOWN), "D-pad down"},
    {BUTTON(DPAD_LEFT), "D-pad left"},
    {BUTTON(DPAD_RIGHT), "D-pad right"},
    {BUTTON(PADDLE1), "Paddle 1"},
    {BUTTON(PADDLE2), "Paddle 2"},
    {BUTTON(PADDLE3), "Paddle 3"},
    {BUTTON(PADDLE4), "Paddle 4"},
    {BUTTON(TOUCHPAD), "Touchpad"},
    {TRIGGER(LEFT), "Left trigger"},
    {TRIGGER(RIGHT), "Right trigger"},
};

const Bindings *bindings_usual(void) {
    // In the order of Action.
    static const Bindings usual = {{
        {KEY(D), KEY(S), KEY(A), KEY(W), KEY(SPACE), KEY(LSHIFT), KEY(C), KEY(E), KEY(Q), KEY(T)},
        {KEY(RIGHT), KEY(DOWN), KEY(LEFT), KEY(UP), KEY(SLASH), KEY(RSHIFT), KEY(RCTRL),
         KEY(PERIOD), KEY(COMMA), KEY(RETURN)},
        {BUTTON(DPAD_RIGHT), BUTTON(DPAD_DOWN), BUTTON(DPAD_LEFT), BUTTON(DPAD_UP), BUTTON(A),
         TRIGGER(RIGHT), TRIGGER(LEFT), BUTTON(Y), BUTTON(X), BUTTON(BACK)},
    }};
    return &usual;
}

static bool same_control(Control a, Control b) {
    return a.kind == b.kind && a.code == b.code;
}

Steer binding_steer(const Bindings *bindings, Control control, bool pressed) {
    for (int32_t scheme = 0; control.kind != CONTROL_NONE && scheme < SCHEME_COUNT; scheme++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            if (same_control(bindings->controls[scheme][action], control)) {
                return (Steer){.kind = pressed ? STEER_PRESS : STEER_RELEASE,
                               .action = action,
                               .binding = scheme};
            }
        }
    }
    return (Steer){.kind = STEER_NOTHING};
}

const char *action_name(Action action) {
    static const char *const names[ACTION_COUNT] = {
        "Run right", "Run down", "Run left", "Run up",       "Bark",
        "Sprint",    "Creep",    "Here!",    "Send partner", "Chat"};
    return names[action];
}

const char *scheme_name(Scheme scheme) {
    static const char *const names[SCHEME_COUNT] = {"First keys", "Second keys", "Gamepad"};
    return names[scheme];
}

bool scheme_takes(Scheme scheme, Control control) {
    if (scheme == SCHEME_PAD) {
        return control.kind != CONTROL_KEY && control_name(control).text[0] != '\0';
    }
    return control.kind == CONTROL_KEY && control.code != SDL_SCANCODE_UNKNOWN &&
           control.code != SDL_SCANCODE_ESCAPE &&
           (control.code < SDL_SCANCODE_F2 || control.code > SDL_SCANCODE_F4) &&
           control.code != SDL_SCANCODE_F11;
}

void binding_set(Bindings *bindings, Scheme scheme, Action action, Control control) {
    const Steer holder = binding_steer(bindings, control, true);
    if (holder.kind != STEER_NOTHING) {
        bindings->controls[holder.binding][holder.action] = bindings->controls[scheme][action];
    }
    bindings->controls[scheme][action] = control;
}

// Some marks are too small to be read by themselves, and some keys are known by other names.
static const char *spelt_out(const char *printed) {
    static const char *const names[][2] = {{",", "Comma"}, {".", "Full stop"}, {"Return", "Enter"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (SDL_strcmp(printed, names[i][0]) == 0) {
            return names[i][1];
        }
    }
    return printed;
}

// SDL does as much for A to Z.
static SDL_Keycode capital_of(SDL_Keycode key) {
    return key > SDLK_DELETE && (key & SDLK_SCANCODE_MASK) == 0 ? utf8proc_toupper(key) : key;
}

KeyLabel binding_label(const Bindings *bindings, Scheme scheme, Action action) {
    const Control control = bindings->controls[scheme][action];
    KeyLabel label = control_name(control);
    if (control.kind == CONTROL_KEY) {
        const char *printed =
            SDL_GetKeyName(capital_of(SDL_GetKeyFromScancode((SDL_Scancode)control.code)));
        if (printed[0] != '\0') {
            SDL_strlcpy(label.text, spelt_out(printed), sizeof label.text);
        }
    }
    return label;
}

KeyLabel control_name(Control control) {
    KeyLabel name = {""};
    if (control.kind == CONTROL_KEY) {
        // Some keys, such as the extra one beside a European left Shift, have no name of their own.
        SDL_strlcpy(name.text, SDL_GetScancodeName((SDL_Scancode)control.code), sizeof name.text);
        if ((int)SDL_GetScancodeFromName(name.text) != control.code) {
            SDL_snprintf(name.text, sizeof name.text, "Key %d", control.code);
        }
    }
    for (size_t i = 0; i < COUNT_OF(PAD_CONTROLS); i++) {
        if (same_control(PAD_CONTROLS[i].control, control)) {
            SDL_strlcpy(name.text, PAD_CONTROLS[i].name, sizeof name.text);
        }
    }
    return name;
}

bool control_parse(Scheme scheme, const char *name, Control *control) {
    if (scheme == SCHEME_PAD) {
        for (size_t i = 0; i < COUNT_OF(PAD_CONTROLS); i++) {
            if (SDL_strcasecmp(PAD_CONTROLS[i].name, name) == 0) {
                *control = PAD_CONTROLS[i].control;
                return true;
            }
        }
        return false;
    }
    const bool numbered = SDL_strncasecmp(name, "Key ", 4) == 0;
    const long code = numbered ? SDL_strtol(name + 4, NULL, 10) : SDL_GetScancodeFromName(name);
    *control = (Control){CONTROL_KEY, code > 0 && code < SDL_NUM_SCANCODES ? (int)code : 0};
    return scheme_takes(scheme, *control);
}
