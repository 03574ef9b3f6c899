#include "window/hands.h"

#include "support/check.h"

static void push(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void push_key(SDL_EventType kind, SDL_Scancode key, SDL_Keymod modifier, Uint8 repeat) {
    push((SDL_Event){.key = {.type = kind,
                             .repeat = repeat,
                             .keysym = {key, SDL_GetKeyFromScancode(key), (Uint16)modifier, 0}}});
}

void key_down(SDL_Scancode key) {
    push_key(SDL_KEYDOWN, key, KMOD_NONE, 0);
}

void key_repeat(SDL_Scancode key) {
    push_key(SDL_KEYDOWN, key, KMOD_NONE, 1);
}

void key_up(SDL_Scancode key) {
    push_key(SDL_KEYUP, key, KMOD_NONE, 0);
}

void tap_with(SDL_Keymod modifier, SDL_Scancode key) {
    push_key(SDL_KEYDOWN, key, modifier, 0);
    key_up(key);
}

void tap(SDL_Scancode key) {
    tap_with(KMOD_NONE, key);
}

void type(const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    push(event);
}

void lose_focus(void) {
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

void click_at(SDL_Window *window, SDL_Point point) {
    push((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                .windowID = SDL_GetWindowID(window),
                                .button = SDL_BUTTON_LEFT,
                                .x = point.x,
                                .y = point.y}});
}

static int count_rumble(void *context, Uint16 low, Uint16 high) {
    VirtualPad *pad = context;
    pad->rumbles += low > 0 || high > 0;
    return 0;
}

void pad_plug(VirtualPad *pad) {
    // A headless window never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                 .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                 .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                 .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                 .userdata = pad,
                                                 .Rumble = count_rumble};
    *pad = (VirtualPad){.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description))};
    assert_non_null(pad->joystick);
}

void pad_unplug(VirtualPad *pad) {
    const SDL_JoystickID id = SDL_JoystickInstanceID(pad->joystick);
    SDL_JoystickClose(pad->joystick);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

void pad_button(const VirtualPad *pad, SDL_GameControllerButton button, Uint8 state) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad->joystick, button, state), 0);
}

void pad_axis(const VirtualPad *pad, SDL_GameControllerAxis axis, Sint16 value) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad->joystick, axis, value), 0);
}
