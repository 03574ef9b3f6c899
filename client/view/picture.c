#include "view/picture.h"

#include <SDL_image.h>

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
