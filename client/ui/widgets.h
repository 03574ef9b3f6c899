// How widgets look.
#pragma once

#include "ui/form.h"

void draw_form(const Form *form);

// The HUD shares this.
void draw_key_cap(const Canvas *canvas, Area area, const char *text, float opacity);

// How wide a key cap must be for its text.
float key_cap_width(const Canvas *canvas, const char *text);

enum { KEY_CAP_HEIGHT = 24 };
