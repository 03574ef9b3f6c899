// A graphics card draws every cell from one texture. The software renderer is several times slower
// when it flips, scales or tints, so for it each cell gets a ready-made copy when that is first
// wanted.
#include "view/sheet.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "view/picture.h"

enum { MAX_COPY_SCALE = 4 };

// Copies are made only for tints that are rounded up with this, which keeps them few.
static const Colour COARSE = 0xFF0F0F0F;

typedef struct Copy {
    struct Copy *next;
    int32_t scale;
    bool mirrored;
    Colour tint;
    SDL_Texture *texture;
} Copy;

typedef struct {
    SDL_Rect used; // the part of the picture with anything in it
    Copy *copies;
} Frame;

struct Sheet {
    SDL_Renderer *renderer;
    bool software;
    const SheetLayout *layout;
    SDL_Surface *picture;
    SDL_Texture *texture;
    Frame *frames;
};

static SDL_Rect used_part(const SDL_Surface *picture, Vec corner, Vec size) {
    Vec first = vec_add(corner, size);
    Vec last = corner;
    for (int32_t y = corner.y; y < corner.y + size.y; y++) {
        const Colour *row = picture_row(picture, y);
        for (int32_t x = corner.x; x < corner.x + size.x; x++) {
            if (row[x] >> 24 != 0) {
                first = (Vec){min32(first.x, x), min32(first.y, y)};
                last = (Vec){max32(last.x, x), y};
            }
        }
    }
    return (SDL_Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static Vec corner_of(const SheetLayout *layout, int32_t index) {
    return (Vec){index % layout->columns * layout->cell.x,
                 index / layout->columns * layout->cell.y};
}

static SDL_Texture *make_texture(SDL_Renderer *renderer, const void *pixels, Vec size,
                                 int32_t pitch) {
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, size.x, size.y);
    if (texture != NULL) {
        SDL_UpdateTexture(texture, NULL, pixels, pitch);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    }
    return texture;
}

Sheet *sheet_load(SDL_Renderer *renderer, const SheetLayout *layout, Problem *problem) {
    const Path name = path_format("sprites/%s.png", layout->name);
    SDL_Surface *picture = picture_load(name.text, sheet_size(layout), problem);
    if (picture == NULL) {
        return NULL;
    }
    SDL_Texture *texture =
        make_texture(renderer, picture->pixels, sheet_size(layout), picture->pitch);
    if (texture == NULL) {
        problem_set(problem, "cannot make a texture of %s: %s", name.text, SDL_GetError());
        SDL_FreeSurface(picture);
        return NULL;
    }
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    const int32_t count = layout->rows * layout->columns;
    Sheet *sheet = allocate(1, sizeof *sheet);
    *sheet = (Sheet){renderer, (info.flags & SDL_RENDERER_SOFTWARE) != 0, layout, picture,
                     texture,  allocate((size_t)count, sizeof(Frame))};
    for (int32_t i = 0; i < count; i++) {
        sheet->frames[i].used = used_part(picture, corner_of(layout, i), layout->cell);
    }
    return sheet;
}

void sheet_destroy(Sheet *sheet) {
    if (sheet == NULL) {
        return;
    }
    for (int32_t i = 0; i < sheet->layout->rows * sheet->layout->columns; i++) {
        for (Copy *copy = sheet->frames[i].copies, *next; copy != NULL; copy = next) {
            next = copy->next;
            SDL_DestroyTexture(copy->texture);
            free(copy);
        }
    }
    SDL_DestroyTexture(sheet->texture);
    SDL_FreeSurface(sheet->picture);
    free(sheet->frames);
    free(sheet);
}

static SDL_Texture *make_copy(const Sheet *sheet, SDL_Rect used, const Copy *copy) {
    const Vec size = {used.w * copy->scale, used.h * copy->scale};
    Colour *pixels = allocate((size_t)size.x * (size_t)size.y, sizeof(Colour));
    for (int32_t y = 0; y < size.y; y++) {
        const Colour *from = picture_row(sheet->picture, used.y + y / copy->scale) + used.x;
        for (int32_t x = 0; x < size.x; x++) {
            pixels[y * size.x + (copy->mirrored ? size.x - 1 - x : x)] =
                colour_times(from[x / copy->scale], copy->tint);
        }
    }
    SDL_Texture *texture =
        make_texture(sheet->renderer, pixels, size, size.x * (int32_t)sizeof(Colour));
    free(pixels);
    return texture;
}

static SDL_Texture *find_copy(const Sheet *sheet, Frame *frame, Copy wanted) {
    for (const Copy *copy = frame->copies; copy != NULL; copy = copy->next) {
        if (copy->tint == wanted.tint && copy->mirrored == wanted.mirrored &&
            copy->scale == wanted.scale) {
            return copy->texture;
        }
    }
    wanted.next = frame->copies;
    wanted.texture = make_copy(sheet, frame->used, &wanted);
    frame->copies = duplicate(&wanted, 1, sizeof wanted);
    return wanted.texture;
}

static SDL_Texture *tinted(SDL_Texture *texture, Colour tint) {
    SDL_SetTextureColorMod(texture, (uint8_t)(tint >> 16), (uint8_t)(tint >> 8), (uint8_t)tint);
    SDL_SetTextureAlphaMod(texture, (uint8_t)(tint >> 24));
    return texture;
}

void sheet_draw(Sheet *sheet, Cell cell, Vec at, int32_t scale, Colour tint) {
    const SheetLayout *layout = sheet->layout;
    const int32_t index = cell.row * layout->columns + cell.column;
    Frame *frame = &sheet->frames[index];
    const SDL_Rect used = frame->used;
    if (used.w <= 0) {
        return;
    }
    const int32_t left = used.x - cell.column * layout->cell.x;
    const int32_t top = used.y - cell.row * layout->cell.y;
    const Vec inset =
        vec_sub((Vec){cell.mirrored ? layout->cell.x - left - used.w : left, top}, layout->anchor);
    const SDL_Rect where = {at.x + inset.x * scale, at.y + inset.y * scale, used.w * scale,
                            used.h * scale};
    if (!sheet->software || scale > MAX_COPY_SCALE) {
        SDL_RenderCopyEx(sheet->renderer, tinted(sheet->texture, tint), &used, &where, 0, NULL,
                         cell.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
        return;
    }
    SDL_Texture *copy = find_copy(
        sheet, frame, (Copy){.scale = scale, .mirrored = cell.mirrored, .tint = tint | COARSE});
    SDL_SetTextureAlphaMod(copy, (uint8_t)(tint >> 24));
    SDL_RenderCopy(sheet->renderer, copy, NULL, &where);
}
