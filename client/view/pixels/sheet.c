#include "view/pixels/sheet.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "view/pixels/picture.h"

typedef struct Copy {
    struct Copy *next;
    int32_t scale;
    bool mirrored;
    Cutout *cutout;
} Copy;

typedef struct {
    SDL_Rect used; // the part of the picture with anything in it
    Copy *copies;  // for rasters, each made when it is first wanted
} Frame;

struct Sheet {
    SDL_Renderer *renderer;
    const SheetLayout *layout;
    SDL_Surface *picture;
    SDL_Surface *undyed;  // NULL until it is first dyed
    SDL_Texture *texture; // NULL until the renderer first draws from it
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

// A texture has four pictures side by side. The first is the sheet, the second its silhouette for
// adding haze with, and the rest mirror those: SDL's software renderer flips slowly.
enum { PANELS = 4 };

static SDL_Texture *upload(SDL_Renderer *renderer, const SDL_Surface *picture) {
    const int32_t width = PANELS * picture->w;
    Colour *pixels = allocate((size_t)width * (size_t)picture->h, sizeof(Colour));
    for (int32_t y = 0; y < picture->h; y++) {
        Colour *row = pixels + y * width;
        for (int32_t x = 0; x < picture->w; x++) {
            row[x] = row[width - 1 - x] = picture_row(picture, y)[x];
            row[picture->w + x] = row[width - 1 - picture->w - x] = row[x] | 0xFFFFFF;
        }
    }
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, picture->h);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    SDL_UpdateTexture(texture, NULL, pixels, width * (int32_t)sizeof(Colour));
    free(pixels);
    return texture;
}

Sheet *sheet_load(SDL_Renderer *renderer, const SheetLayout *layout, Problem *problem) {
    const Path name = path_format("sprites/%s.png", layout->name);
    SDL_Surface *picture = picture_load(name.text, sheet_size(layout), problem);
    if (picture == NULL) {
        return NULL;
    }
    const int32_t count = layout->rows * layout->columns;
    Sheet *sheet = allocate(1, sizeof *sheet);
    *sheet = (Sheet){renderer, layout, picture, .frames = allocate((size_t)count, sizeof(Frame))};
    for (int32_t i = 0; i < count; i++) {
        sheet->frames[i].used = used_part(picture, corner_of(layout, i), layout->cell);
    }
    return sheet;
}

// Frees all that was made from the picture.
static void drop_copies(Sheet *sheet) {
    if (sheet->texture != NULL) {
        SDL_DestroyTexture(sheet->texture);
        sheet->texture = NULL;
    }
    for (int32_t i = 0; i < sheet->layout->rows * sheet->layout->columns; i++) {
        while (sheet->frames[i].copies != NULL) {
            Copy *copy = sheet->frames[i].copies;
            sheet->frames[i].copies = copy->next;
            free(copy->cutout);
            free(copy);
        }
    }
}

void sheet_dye(Sheet *sheet, const Ramp dyes[DYE_COUNT]) {
    if (sheet->undyed == NULL) {
        sheet->undyed = picture_copy(sheet->picture);
    }
    picture_dye(sheet->picture, sheet->undyed, dyes);
    drop_copies(sheet);
}

void sheet_destroy(Sheet *sheet) {
    if (sheet == NULL) {
        return;
    }
    drop_copies(sheet);
    SDL_FreeSurface(sheet->undyed);
    SDL_FreeSurface(sheet->picture);
    free(sheet->frames);
    free(sheet);
}

static const Cutout *cutout_of(const Sheet *sheet, Frame *frame, int32_t scale, bool mirrored) {
    for (const Copy *copy = frame->copies; copy != NULL; copy = copy->next) {
        if (copy->mirrored == mirrored && copy->scale == scale) {
            return copy->cutout;
        }
    }
    const Copy copy = {frame->copies, scale, mirrored,
                       cutout_make(sheet->picture, frame->used, scale, mirrored)};
    frame->copies = duplicate(&copy, 1, sizeof copy);
    return copy.cutout;
}

static void render(const Sheet *sheet, SDL_Rect from, bool mirrored, const SDL_Rect *to,
                   Colour tint, SDL_BlendMode blending) {
    from.x = mirrored ? PANELS * sheet->picture->w - from.x - from.w : from.x;
    SDL_SetTextureColorMod(sheet->texture, (uint8_t)(tint >> 16), (uint8_t)(tint >> 8),
                           (uint8_t)tint);
    SDL_SetTextureAlphaMod(sheet->texture, (uint8_t)(tint >> 24));
    SDL_SetTextureBlendMode(sheet->texture, blending);
    SDL_RenderCopy(sheet->renderer, sheet->texture, &from, to);
}

void sheet_draw(Sheet *sheet, const Raster *raster, Cell cell, Vec at, int32_t scale, Light light) {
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
    const Vec corner = vec_add(at, vec_scale(inset, scale, 1));
    if (raster != NULL) {
        raster_paste(raster, cutout_of(sheet, frame, scale, cell.mirrored), corner, light);
        return;
    }
    if (sheet->texture == NULL) {
        sheet->texture = upload(sheet->renderer, sheet->picture);
    }
    const SDL_Rect to = {corner.x, corner.y, used.w * scale, used.h * scale};
    render(sheet, used, cell.mirrored, &to, light.white - light.black, SDL_BLENDMODE_BLEND);
    if (light.black != 0) {
        render(sheet, (SDL_Rect){used.x + sheet->picture->w, used.y, used.w, used.h}, cell.mirrored,
               &to, TRANSLUCENT(light.black, light.white >> 24), SDL_BLENDMODE_ADD);
    }
}
