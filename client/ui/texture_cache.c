#include "ui/texture_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SLOTS = 384 };

typedef struct {
    char *key;
    uint32_t hash;
    uint64_t last_use;
    Stamp stamp;
} Slot;

struct TextureCache {
    SDL_Renderer *renderer;
    uint64_t uses;
    Slot slots[SLOTS];
};

TextureCache *texture_cache_create(SDL_Renderer *renderer) {
    TextureCache *cache = allocate(1, sizeof *cache);
    cache->renderer = renderer;
    return cache;
}

static void empty(Slot *slot) {
    if (slot->key != NULL) {
        SDL_DestroyTexture(slot->stamp.texture);
        free(slot->key);
    }
}

void texture_cache_destroy(TextureCache *cache) {
    for (size_t i = 0; i < SLOTS; i++) {
        empty(&cache->slots[i]);
    }
    free(cache);
}

// FNV-1a. SDL's CRC goes a bit at a time, and showed in every frame's profile.
static uint32_t hash_of(const char *key) {
    uint32_t hash = 2166136261U;
    for (; *key != '\0'; key++) {
        hash = (hash ^ (unsigned char)*key) * 16777619U;
    }
    return hash;
}

Stamp texture_cache_find(TextureCache *cache, const char *key) {
    const uint32_t hash = hash_of(key);
    for (Slot *slot = cache->slots; slot < cache->slots + SLOTS; slot++) {
        if (slot->hash == hash && slot->key != NULL && strcmp(slot->key, key) == 0) {
            slot->last_use = ++cache->uses;
            return slot->stamp;
        }
    }
    return (Stamp){0};
}

Stamp texture_cache_add(TextureCache *cache, const char *key, SDL_Surface *surface) {
    Slot *stalest = cache->slots;
    for (Slot *slot = cache->slots; slot < cache->slots + SLOTS; slot++) {
        stalest = slot->last_use < stalest->last_use ? slot : stalest;
    }
    empty(stalest);
    *stalest = (Slot){
        .key = duplicate(key, strlen(key) + 1, 1),
        .hash = hash_of(key),
        .last_use = ++cache->uses,
        .stamp = {SDL_CreateTextureFromSurface(cache->renderer, surface), surface->w, surface->h}};
    SDL_FreeSurface(surface);
    return stalest->stamp;
}
