#include "input/menu_keys.h"

#include "base/memory.h"

// The first row that matches wins.
static const struct {
    SDL_Scancode key;
    MenuCommand command;
    SDL_Keymod with;
    bool repeats;
    bool letter;
} KEYS[] = {
    {SDL_SCANCODE_RIGHT, MENU_RIGHT, .repeats = true},
    {SDL_SCANCODE_DOWN, MENU_DOWN, .repeats = true},
    {SDL_SCANCODE_LEFT, MENU_LEFT, .repeats = true},
    {SDL_SCANCODE_UP, MENU_UP, .repeats = true},
    {SDL_SCANCODE_D, MENU_RIGHT, .letter = true},
    {SDL_SCANCODE_S, MENU_DOWN, .letter = true},
    {SDL_SCANCODE_A, MENU_LEFT, .letter = true},
    {SDL_SCANCODE_W, MENU_UP, .letter = true},
    {SDL_SCANCODE_SPACE, MENU_CHOOSE, .letter = true},
    {SDL_SCANCODE_TAB, MENU_PREVIOUS, .with = KMOD_SHIFT, .repeats = true},
    {SDL_SCANCODE_TAB, MENU_NEXT, .repeats = true},
    {SDL_SCANCODE_RETURN, MENU_FULL_SCREEN, .with = KMOD_ALT},
    {SDL_SCANCODE_RETURN, .command = MENU_CHOOSE},
    {SDL_SCANCODE_KP_ENTER, .command = MENU_CHOOSE},
    {SDL_SCANCODE_ESCAPE, .command = MENU_ESCAPE},
    {SDL_SCANCODE_BACKSPACE, MENU_ERASE_ALL, .with = KMOD_CTRL},
    {SDL_SCANCODE_BACKSPACE, MENU_ERASE, .repeats = true},
    {SDL_SCANCODE_DELETE, MENU_ERASE_AHEAD, .repeats = true},
    {SDL_SCANCODE_INSERT, MENU_PASTE, .with = KMOD_SHIFT},
    {SDL_SCANCODE_HOME, .command = MENU_HOME},
    {SDL_SCANCODE_END, .command = MENU_END},
    {SDL_SCANCODE_F2, .command = MENU_JOIN},
    {SDL_SCANCODE_F3, .command = MENU_FIGURES},
    {SDL_SCANCODE_F4, .command = MENU_COPY_INVITE},
    {SDL_SCANCODE_F11, .command = MENU_FULL_SCREEN},
};

// Paste follows the letter V, or its usual place in a layout with no Latin letters.
static bool is_paste(SDL_Keysym key) {
    const bool on_v =
        key.sym == SDLK_v || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_V);
    return on_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
}

MenuEvent menu_event_for_key(const SDL_KeyboardEvent *key) {
    if (is_paste(key->keysym)) {
        return (MenuEvent){.command = MENU_PASTE};
    }
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].key == key->keysym.scancode && (KEYS[i].repeats || key->repeat == 0) &&
            (KEYS[i].with == KMOD_NONE || (key->keysym.mod & KEYS[i].with) != 0)) {
            return (MenuEvent){.command = KEYS[i].command, .by_letter = KEYS[i].letter};
        }
    }
    return (MenuEvent){.command = MENU_NOTHING};
}

MenuCommand menu_command_for_button(SDL_GameControllerButton button) {
    static const struct {
        SDL_GameControllerButton button;
        MenuCommand command;
    } buttons[] = {
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, MENU_RIGHT},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, MENU_DOWN},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, MENU_LEFT},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, MENU_UP},
        {SDL_CONTROLLER_BUTTON_A, MENU_CHOOSE},
        {SDL_CONTROLLER_BUTTON_B, MENU_BACK},
        {SDL_CONTROLLER_BUTTON_X, MENU_ERASE},
        {SDL_CONTROLLER_BUTTON_START, MENU_PAUSE},
    };
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].button == button) {
            return buttons[i].command;
        }
    }
    return MENU_NOTHING;
}
