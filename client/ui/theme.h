// The colours and sizes that every screen shares.
#pragma once

#include <SDL.h>

#define INK ((SDL_Color){63, 43, 44, 255})
#define FADED_INK ((SDL_Color){114, 78, 54, 255})
#define CREAM ((SDL_Color){255, 249, 230, 255})
#define PAPER ((SDL_Color){245, 226, 182, 255})
#define OAT ((SDL_Color){222, 192, 140, 255})
#define GOLD ((SDL_Color){255, 208, 84, 255})
#define AMBER ((SDL_Color){210, 134, 44, 255})
#define CLOVER ((SDL_Color){156, 200, 88, 255})
#define MOSS ((SDL_Color){47, 110, 63, 255})
#define RUST ((SDL_Color){236, 108, 80, 255})
#define BRICK ((SDL_Color){170, 56, 52, 255})
#define SLATE ((SDL_Color){150, 146, 172, 255})
#define DUSK ((SDL_Color){30, 27, 46, 255})
#define SHADOW ((SDL_Color){30, 27, 46, 76})

enum {
    TEXT_BODY = 14,
    TEXT_BOLD = 18,
    TEXT_HEADING = 26,
    TEXT_HUGE = 46,

    BUTTON_HEIGHT = 44,
    FIELD_HEIGHT = 44,
    CORNER = 5,
    GAP = 12,
    PANEL_PADDING = 28,
};

static inline SDL_Color faded(SDL_Color colour, float opacity) {
    colour.a = (Uint8)((float)colour.a * SDL_clamp(opacity, 0.0F, 1.0F));
    return colour;
}
