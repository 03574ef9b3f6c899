// The colours and sizes that every screen shares.
#pragma once

#include <SDL.h>

#define INK ((SDL_Color){66, 48, 40, 255})
#define FADED_INK ((SDL_Color){124, 100, 80, 255})
#define CREAM ((SDL_Color){255, 249, 233, 255})
#define PAPER ((SDL_Color){247, 235, 208, 255})
#define OAT ((SDL_Color){214, 190, 148, 255})
#define GOLD ((SDL_Color){252, 200, 88, 255})
#define AMBER ((SDL_Color){206, 134, 44, 255})
#define CLOVER ((SDL_Color){158, 208, 104, 255})
#define MOSS ((SDL_Color){62, 122, 48, 255})
#define RUST ((SDL_Color){226, 104, 72, 255})
#define DUSK ((SDL_Color){28, 38, 34, 255})

enum {
    TEXT_SMALL = 13,
    TEXT_BODY = 16,
    TEXT_BUTTON = 19,
    TEXT_HEADING = 28,

    BUTTON_HEIGHT = 48,
    FIELD_HEIGHT = 50,
    CORNER = 13,
    GAP = 12,
    PANEL_PADDING = 26,
};

static inline SDL_Color faded(SDL_Color colour, float opacity) {
    colour.a = (Uint8)((float)colour.a * SDL_clamp(opacity, 0.0F, 1.0F));
    return colour;
}
