// The list of who is in the room, for the lobby and the pause menu.
#pragma once

#include "screens/shell.h"

// Its choices, which lie above those of any screen that shows it.
enum { ROSTER_MORE = 100, ROSTER_FIRST };

void roster_lay_out(const Shell *shell, Form *form, Area area, int32_t page);
void roster_draw(const Shell *shell, const Form *form);

// False if the choice is not one of the list's.
bool roster_choose(Shell *shell, int32_t choice, int32_t *page);
