#include "view/pixels/picture.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "base/os.h"

SDL_Surface *picture_load(const char *shipped_name, Vec size, Problem *problem) {
    const Path path = os_shipped_path(shipped_name);
    SDL_Surface *file = IMG_Load(path.text);
    SDL_Surface *picture =
        file == NULL ? NULL : SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(file);
    if (picture == NULL) {
        problem_set(problem, "cannot load %s: %s", path.text, SDL_GetError());
        return NULL;
    }
    if (picture->w != size.x || picture->h != size.y) {
        problem_set(problem, "%s is %d x %d pixels, but must be %d x %d", path.text, picture->w,
                    picture->h, size.x, size.y);
        SDL_FreeSurface(picture);
        return NULL;
    }
    return picture;
}

SDL_Surface *picture_copy(SDL_Surface *picture) {
    SDL_Surface *copy = SDL_DuplicateSurface(picture);
    if (copy == NULL) {
        abort(); // out of memory
    }
    return copy;
}

void picture_dye(SDL_Surface *copy, const SDL_Surface *picture, const Ramp dyes[DYE_COUNT]) {
    enum { COUNT = DYE_COUNT * TONES };
    Colour from[COUNT];
    Colour to[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        from[i] = ramp_tone(UNDYED[i / TONES], i % TONES);
        to[i] = dyes[i / TONES].middle == 0 ? from[i] : ramp_tone(dyes[i / TONES], i % TONES);
    }
    for (int32_t y = 0; y < picture->h; y++) {
        const Colour *row = picture_row(picture, y);
        for (int32_t x = 0; x < picture->w; x++) {
            for (int32_t i = 0; i < COUNT && row[x] != 0; i++) {
                if ((row[x] & 0xFFFFFF) == from[i]) {
                    picture_row(copy, y)[x] = TRANSLUCENT(to[i], row[x] >> 24);
                    break;
                }
            }
        }
    }
}
