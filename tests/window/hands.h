// A player's hands: real events on SDL's queue, and a virtual gamepad.
#pragma once

#include <SDL.h>

void key_down(SDL_Scancode key);
void key_repeat(SDL_Scancode key);
void key_up(SDL_Scancode key);
void tap(SDL_Scancode key);
void tap_with(SDL_Keymod modifier, SDL_Scancode key);
void type(const char *text);
void lose_focus(void);

// In the window's own coordinates.
void click_at(SDL_Window *window, SDL_Point point);

// It must stay where it is while it is plugged in.
typedef struct {
    SDL_Joystick *joystick;
    int rumbles;
} VirtualPad;

// Let the game read its events between each of these and the next.
void pad_plug(VirtualPad *pad);
void pad_unplug(VirtualPad *pad);
void pad_button(const VirtualPad *pad, SDL_GameControllerButton button, Uint8 state);
void pad_axis(const VirtualPad *pad, SDL_GameControllerAxis axis, Sint16 value);
