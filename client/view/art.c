#include "view/art.h"

#include <stdlib.h>

#include "base/memory.h"

Art *art_load(SDL_Renderer *renderer, Problem *problem) {
    Art *art = allocate(1, sizeof *art);
    *art = (Art){.users = 1, .renderer = renderer, .land = land_create(renderer, problem)};
    bool loaded = art->land != NULL;
    for (SheetId id = 0; loaded && id < SHEET_COUNT; id++) {
        art->sheets[id] = sheet_load(renderer, &SHEETS[id], problem);
        loaded = art->sheets[id] != NULL;
    }
    if (!loaded) {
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
        for (SheetId id = 0; id < SHEET_COUNT; id++) {
            sheet_destroy(art->sheets[id]);
        }
        free(art);
    }
}
