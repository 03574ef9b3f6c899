// The small pictures of the menus and the HUD.
#pragma once

#include "ui/canvas.h"

typedef enum {
    ICON_NO_MEDAL, // the medals come first, in their order. Each has a device as well as a metal
    ICON_BRONZE,
    ICON_SILVER,
    ICON_GOLD,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_LEFT_END, // there is no more that way
    ICON_RIGHT_END,
    ICON_KNOB,
    ICON_STUD,
    ICON_FENCE,
    ICON_CROWN,
    ICON_TICK,
    ICON_SPARKLE,
    ICON_WEAK_SIGNAL,
    ICON_POINTER,
    ICON_COUNT,
} Icon;

// `times` as large as the rest of the art.
void draw_icon(const Canvas *canvas, Icon icon, SDL_FPoint middle, int times);

// For the caller to free.
SDL_Surface *icon_surface(Icon icon, int zoom);
