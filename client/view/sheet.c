#include "view/sheet.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/art_layout.h"
#include "view/picture.h"

enum { MAX_ZOOM = 4 }; // keeps the texture within 2048 pixels a side

// Keeps the old texture if a new one cannot be made.
static bool bake(Sheet *sheet, int32_t zoom) {
    const int32_t width = 2 * SHEET_WIDTH * zoom;
    const int32_t height = sheet->picture->h * zoom;
    SDL_Texture *texture = SDL_CreateTexture(sheet->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture == NULL) {
        return false;
    }
    Colour *pixels = allocate((size_t)width * (size_t)height, sizeof(Colour));
    for (int32_t y = 0; y < height; y++) {
        const Colour *from = picture_row(sheet->picture, y / zoom);
        Colour *to = pixels + y * width;
        for (int32_t x = 0; x < width / 2; x++) {
            to[x] = to[width - 1 - x] = from[x / zoom];
        }
    }
    SDL_UpdateTexture(texture, NULL, pixels, width * (int32_t)sizeof(Colour));
    free(pixels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    if (sheet->texture != NULL) {
        SDL_DestroyTexture(sheet->texture);
    }
    sheet->texture = texture;
    sheet->zoom = zoom;
    return true;
}

bool sheet_load(Sheet *sheet, SDL_Renderer *renderer, const char *shipped_name, int32_t rows,
                Problem *problem) {
    const Vec size = {SHEET_WIDTH, rows * SPRITE_SIZE};
    *sheet = (Sheet){.renderer = renderer, .picture = picture_load(shipped_name, size, problem)};
    if (sheet->picture == NULL) {
        return false;
    }
    return bake(sheet, 1) ||
           FAIL(problem, "cannot make a texture of %s: %s", shipped_name, SDL_GetError());
}

void sheet_release(Sheet *sheet) {
    if (sheet->texture != NULL) {
        SDL_DestroyTexture(sheet->texture);
    }
    SDL_FreeSurface(sheet->picture);
    *sheet = (Sheet){0};
}

void sheet_prepare(Sheet *sheet, int32_t scale) {
    if (scale != sheet->zoom && scale <= MAX_ZOOM) {
        bake(sheet, scale);
    }
}

void sheet_draw(const Sheet *sheet, Cell cell, SDL_Rect where) {
    const int32_t size = SPRITE_SIZE * sheet->zoom;
    const int32_t column = cell.mirrored ? 2 * SHEET_FRAMES - 1 - cell.column : cell.column;
    const SDL_Rect from = {column * size, cell.row * size, size, size};
    SDL_RenderCopy(sheet->renderer, sheet->texture, &from, &where);
}
