#include "input/input.h"

#include "input/bindings.h"
#include "input/menu_keys.h"

static void read_key(const Bindings *bindings, const SDL_KeyboardEvent *key, Intent *intent) {
    const bool down = key->type == SDL_KEYDOWN;
    const Steer steer =
        binding_steer(bindings, (Control){CONTROL_KEY, (int)key->keysym.scancode}, down);
    if (down) {
        intent->menu = menu_event_for_key(key);
    }
    // A repeat picks up a key that was held through a menu, but it is no new bark or call.
    if (key->repeat == 0 || (steer.action != ACTION_BARK && steer.action <= ACTION_CREEP)) {
        intent->steer = steer;
    }
    if (steer.binding == SCHEME_SECOND_KEYS || intent->menu.command == MENU_JOIN) {
        intent->source = SOURCE_SECOND_KEYS;
    }
}

static MenuEvent pointer_event(MenuCommand command, Uint32 window, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    return (MenuEvent){.command = command,
                       .pointer = {(float)x / (float)width, (float)y / (float)height}};
}

static MenuEvent click_event(const SDL_MouseButtonEvent *click) {
    if (click->button == SDL_BUTTON_LEFT) {
        return pointer_event(MENU_CLICK, click->windowID, click->x, click->y);
    }
    return (MenuEvent){.command = click->button == SDL_BUTTON_X1 ? MENU_BACK : MENU_NOTHING};
}

Intent input_read(Input *input, const SDL_Event *event) {
    Intent intent = {.menu.command = MENU_NOTHING};
    switch (event->type) {
    case SDL_KEYDOWN:
        input->device = DEVICE_KEYBOARD;
        read_key(input->bindings, &event->key, &intent);
        break;
    case SDL_KEYUP:
        read_key(input->bindings, &event->key, &intent);
        break;
    case SDL_TEXTINPUT:
        intent.menu.command = MENU_TYPE;
        SDL_strlcpy(intent.menu.text, event->text.text, sizeof intent.menu.text);
        break;
    case SDL_MOUSEMOTION:
        // A window that opens under a resting pointer is told of a move of no length.
        if (event->motion.xrel != 0 || event->motion.yrel != 0) {
            input->device = DEVICE_MOUSE;
            intent.menu =
                pointer_event(MENU_POINT, event->motion.windowID, event->motion.x, event->motion.y);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
        input->device = DEVICE_MOUSE;
        intent.menu = click_event(&event->button);
        input->pointer = intent.menu.pointer;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            intent.steer.kind = STEER_LET_GO;
        }
        break;
    default:
        if (pads_read(&input->pads, input->bindings, event, &intent)) {
            input->device = DEVICE_PAD;
        }
    }
    if (intent.menu.command != MENU_NOTHING) {
        input->source = intent.source;
    }
    return intent;
}
