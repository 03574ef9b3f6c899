#include "view/easel/art.h"

#include <stdlib.h>

#include "base/memory.h"

static bool make_land(Art *art, Problem *problem) {
    art->land =
        SDL_CreateTexture(art->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          SIGHT_COLUMNS * PATCH_SIZE, SIGHT_ROWS * PATCH_SIZE);
    if (art->land == NULL) {
        return FAIL(problem, "cannot make a texture for the ground: %s", SDL_GetError());
    }
    SDL_SetTextureScaleMode(art->land, SDL_ScaleModeNearest);
    return true;
}

Art *art_load(SDL_Renderer *renderer, Problem *problem) {
    Art *art = allocate(1, sizeof *art);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    art->users = 1;
    art->renderer = renderer;
    art->software = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    art->ring = patch_ring_create(problem);
    bool loaded = art->ring != NULL && make_land(art, problem) && veils_load(&art->veils, problem);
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

void art_adopt(Art *art, const Country *country) {
    if (country != art->country) {
        art->country = country;
        patch_ring_adopt(art->ring, country);
        sheet_dye(art->sheets[SHEET_TREE], country->dyes);
        sheet_dye(art->sheets[SHEET_BOULDER], country->dyes);
        sheet_dye(art->sheets[SHEET_CAVE], country->dyes);
    }
}

void art_release(Art *art) {
    if (--art->users == 0) {
        raster_release(&art->raster);
        if (art->land != NULL) {
            SDL_DestroyTexture(art->land);
        }
        patch_ring_destroy(art->ring);
        for (SheetId id = 0; id < SHEET_COUNT; id++) {
            sheet_destroy(art->sheets[id]);
        }
        free(art);
    }
}
