#include "view/sheet.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/art_layout.h"
#include "view/picture.h"

enum { CELLS_PER_ROW = 2 * SHEET_FRAMES };

static SDL_Rect place_in_texture(const Sheet *sheet, Cell cell) {
    const int32_t index = cell.row * CELLS_PER_ROW + cell.column * 2 + cell.mirrored;
    const int32_t size = SPRITE_SIZE * sheet->zoom;
    return (SDL_Rect){index % sheet->columns * size, index / sheet->columns * size, size, size};
}

static void bake_cell(const Sheet *sheet, Cell cell, Colour *pixels, int32_t stride) {
    const SDL_Rect place = place_in_texture(sheet, cell);
    for (int32_t y = 0; y < place.h; y++) {
        const Colour *from = picture_row(sheet->picture, cell.row * SPRITE_SIZE + y / sheet->zoom) +
                             cell.column * SPRITE_SIZE;
        Colour *to = pixels + (place.y + y) * stride + place.x;
        for (int32_t x = 0; x < place.w; x++) {
            to[cell.mirrored ? place.w - 1 - x : x] = from[x / sheet->zoom];
        }
    }
}

static bool bake(Sheet *sheet, int32_t zoom) {
    const int32_t cells = sheet->picture->h / SPRITE_SIZE * CELLS_PER_ROW;
    const int32_t size = SPRITE_SIZE * zoom;
    const int32_t width = sheet->columns * size;
    const int32_t height = cells / sheet->columns * size;
    SDL_Texture *texture = SDL_CreateTexture(sheet->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture == NULL) {
        return false;
    }
    sheet->zoom = zoom;
    Colour *pixels = allocate((size_t)width * (size_t)height, sizeof(Colour));
    for (int32_t i = 0; i < cells; i++) {
        const Cell cell = {i / CELLS_PER_ROW, i % CELLS_PER_ROW / 2, i % 2 != 0};
        bake_cell(sheet, cell, pixels, width);
    }
    SDL_UpdateTexture(texture, NULL, pixels, width * (int32_t)sizeof(Colour));
    free(pixels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    sheet->textures[zoom - 1] = texture;
    return true;
}

bool sheet_load(Sheet *sheet, SDL_Renderer *renderer, const char *shipped_name, int32_t rows,
                Problem *problem) {
    const Vec size = {SHEET_WIDTH, rows * SPRITE_SIZE};
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    *sheet = (Sheet){.renderer = renderer,
                     .columns = (info.flags & SDL_RENDERER_SOFTWARE) != 0 ? 1 : CELLS_PER_ROW,
                     .picture = picture_load(shipped_name, size, problem)};
    if (sheet->picture == NULL) {
        return false;
    }
    return bake(sheet, 1) ||
           FAIL(problem, "cannot make a texture of %s: %s", shipped_name, SDL_GetError());
}

void sheet_release(Sheet *sheet) {
    for (int32_t i = 0; i < MAX_ZOOM; i++) {
        if (sheet->textures[i] != NULL) {
            SDL_DestroyTexture(sheet->textures[i]);
        }
    }
    SDL_FreeSurface(sheet->picture);
    *sheet = (Sheet){0};
}

void sheet_prepare(Sheet *sheet, int32_t scale) {
    if (scale <= MAX_ZOOM && (sheet->textures[scale - 1] != NULL || bake(sheet, scale))) {
        sheet->zoom = scale;
    }
}

void sheet_draw(const Sheet *sheet, Cell cell, SDL_Rect where) {
    const SDL_Rect from = place_in_texture(sheet, cell);
    SDL_RenderCopy(sheet->renderer, sheet->textures[sheet->zoom - 1], &from, &where);
}
