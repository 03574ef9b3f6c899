// The game's name, with "Sheep" in fleece.
#pragma once

#include "ui/canvas.h"

enum { LOGO_WIDTH = 450, LOGO_HEIGHT = 108 };

void draw_logo(const Canvas *canvas, SDL_FPoint middle);
