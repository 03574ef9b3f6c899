#include "view/ground/patch_ring.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "view/pixels/picture.h"

enum {
    RING_COLUMNS = SIGHT_COLUMNS + 2,
    RING_ROWS = SIGHT_ROWS + 2,
    PLACES = RING_ROWS * RING_COLUMNS,
    WAYS = 4, // patches at each place in the ring: one for each view that shares it
};

typedef struct {
    uint64_t last_used; // 0 if it is not painted
    Vec place;
} Slot;

struct PatchRing {
    SDL_Surface *undyed, *stamps;
    Level level; // a copy of what it shows
    const Country *country;
    uint64_t frames;
    Slot slots[WAYS * PLACES];
    Painted painted[WAYS * PLACES];
};

PatchRing *patch_ring_create(Problem *problem) {
    SDL_Surface *stamps = picture_load("tiles/scenery.png", scenery_size(), problem);
    if (stamps == NULL) {
        return NULL;
    }
    PatchRing *ring = allocate(1, sizeof *ring);
    ring->undyed = stamps;
    ring->stamps = picture_copy(stamps);
    return ring;
}

void patch_ring_destroy(PatchRing *ring) {
    if (ring == NULL) {
        return;
    }
    SDL_FreeSurface(ring->undyed);
    SDL_FreeSurface(ring->stamps);
    level_release(&ring->level);
    free(ring);
}

void patch_ring_adopt(PatchRing *ring, const Country *country) {
    ring->country = country;
    picture_dye(ring->stamps, ring->undyed, country->dyes);
    memset(ring->slots, 0, sizeof ring->slots);
}

// Comparing even the largest level takes microseconds, and cannot be fooled as a round's number
// can.
static bool shows(const PatchRing *ring, const Level *level) {
    const size_t tiles = (size_t)level->width * (size_t)level->height;
    return level->width == ring->level.width && level->height == ring->level.height &&
           memcmp(level->ground, ring->level.ground, tiles) == 0;
}

void patch_ring_begin(PatchRing *ring, const Level *level) {
    ring->frames++;
    if (!shows(ring, level)) {
        level_release(&ring->level);
        ring->level = level_copy(level);
        memset(ring->slots, 0, sizeof ring->slots);
    }
}

static void list_gleams(Painted *painted) {
    uint16_t count = 0;
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            const uint8_t phase = (uint8_t)(painted->still.pixels[y][x] >> 24);
            if (phase != 0) {
                painted->gleams[count++] = (Gleam){(uint8_t)x, phase};
            }
        }
        painted->first_gleam[y + 1] = count;
    }
}

static void paint(const PatchRing *ring, Painted *painted, Vec place) {
    const Survey survey = survey_take(&ring->level, ring->country, place);
    paint_turf(&painted->still, &survey);
    paint_snow(&painted->still, &survey);
    paint_paths(&painted->still, &survey);
    paint_floors(&painted->still, &survey);
    paint_mud(&painted->still, &survey);
    paint_water(&painted->still, &survey);
    paint_crags(&painted->still, &survey);
    paint_scenery(&painted->still, &painted->blown, &survey, ring->stamps);
    list_gleams(painted);
}

static bool holds(const Slot *slot, Vec place) {
    return slot->last_used > 0 && vec_is_zero(vec_sub(slot->place, place));
}

// The slot that holds a patch, or else the one to give up for it.
static int32_t slot_for(const PatchRing *ring, Vec place) {
    int32_t stalest =
        floor_remainder(place.y, RING_ROWS) * RING_COLUMNS + floor_remainder(place.x, RING_COLUMNS);
    for (int32_t i = stalest; i < WAYS * PLACES; i += PLACES) {
        if (holds(&ring->slots[i], place)) {
            return i;
        }
        stalest = ring->slots[i].last_used < ring->slots[stalest].last_used ? i : stalest;
    }
    return stalest;
}

const Painted *patch_ring_get(PatchRing *ring, Vec place) {
    const int32_t i = slot_for(ring, place);
    if (!holds(&ring->slots[i], place)) {
        paint(ring, &ring->painted[i], place);
    }
    ring->slots[i] = (Slot){ring->frames, place};
    return &ring->painted[i];
}

void patch_ring_look_ahead(PatchRing *ring, Box patches) {
    const Box near = box_grown(patches, 1, 1);
    for (int32_t i = 0; i < near.width * near.height; i++) {
        const Vec place = box_cell(near, i);
        const bool fresh = !holds(&ring->slots[slot_for(ring, place)], place);
        patch_ring_get(ring, place);
        if (fresh) {
            return;
        }
    }
}
