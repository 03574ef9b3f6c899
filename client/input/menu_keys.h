// What keys and gamepad buttons do in menus and text fields.
#pragma once

#include "input/intent.h"

MenuEvent menu_event_for_key(const SDL_KeyboardEvent *key);
MenuCommand menu_command_for_button(SDL_GameControllerButton button);
