// Keeps the lettering and shapes that were drawn lately, so that each is made once.
#pragma once

#include <SDL.h>

typedef struct {
    SDL_Texture *texture; // NULL for none
    int width, height;
} Stamp;

typedef struct TextureCache TextureCache;

TextureCache *texture_cache_create(SDL_Renderer *renderer);
void texture_cache_destroy(TextureCache *cache);

// `key` describes the picture in full. A stamp lasts until the next one is added.
Stamp texture_cache_find(TextureCache *cache, const char *key);

// Frees the surface. The stamp that has gone unused for longest makes way.
Stamp texture_cache_add(TextureCache *cache, const char *key, SDL_Surface *surface);
