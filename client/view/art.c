#include "view/art.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/art_layout.h"

Art *art_load(SDL_Renderer *renderer, Problem *problem) {
    Art *art = allocate(1, sizeof *art);
    *art = (Art){.users = 1, .renderer = renderer, .land = land_create(renderer, problem)};
    if (art->land == NULL ||
        !sheet_load(&art->dogs, renderer, "sprites/dog.png", MAX_DOGS * DOG_ROWS, problem) ||
        !sheet_load(&art->sheep, renderer, "sprites/sheep.png", SHEEP_BREEDS * SHEEP_ROWS,
                    problem) ||
        !sheet_load(&art->effects, renderer, "sprites/effects.png", EFFECT_COUNT, problem)) {
        art_release(art);
        return NULL;
    }
    return art;
}

Art *art_share(Art *art) {
    art->users++;
    return art;
}

void art_release(Art *art) {
    if (--art->users == 0) {
        land_destroy(art->land);
        sheet_release(&art->dogs);
        sheet_release(&art->sheep);
        sheet_release(&art->effects);
        free(art);
    }
}
