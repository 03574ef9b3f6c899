// It works a row of world pixels at a time, so that the row stays in the processor's nearest cache
// from the painted patches to the screen.
#include "view/easel/land.h"

#include <string.h>

#include "view/pixels/quad.h"
#include "view/space/wind.h"

enum {
    RIPPLE_PHASE = 55 * MILLISECOND,
    SURF_PHASE = 45 * MILLISECOND,
    GLINT_PHASE = 70 * MILLISECOND,
};

typedef struct {
    const Lighting *lighting;
    Micros now;
    Colour highlights[256]; // what to lay over a gleam, by its phase
    const Painted *band[SIGHT_COLUMNS];
} Pass;

// Rises and falls in three steps, over the first `length` phases.
static int32_t pulse(int64_t phase, int32_t length) {
    const int32_t along = (int32_t)(phase & (PHASES - 1));
    return clamp32(min32(along, length - along) * 8 / length, 0, 3);
}

static void choose_highlights(Pass *pass) {
    const Colour gleam = pass->lighting->sky->gleam;
    for (int32_t phase = 0; phase < PHASES; phase++) {
        pass->highlights[FIRST_RIPPLE + phase] =
            TRANSLUCENT(gleam, 14 + 36 * pulse(pass->now / RIPPLE_PHASE - phase, 28));
        pass->highlights[FIRST_SURF + phase] =
            TRANSLUCENT(gleam, 52 * pulse(pass->now / SURF_PHASE - phase, 16));
        pass->highlights[FIRST_GLINT + phase] =
            TRANSLUCENT(WHITE, 80 * pulse(pass->now / GLINT_PHASE - phase, 8));
    }
}

// Makes a row of the lighting's area, which lies in the pass's band of patches.
static void make_row(const Pass *pass, int32_t row, Colour *pixels) {
    const Box area = pass->lighting->area;
    const int32_t y = row % PATCH_SIZE;
    int32_t wind = wind_phase((Vec){area.x, area.y + row}, pass->now);
    for (int32_t x = 0; x < area.width; x += WIND_STEP) {
        const Painted *painted = pass->band[x / PATCH_SIZE];
        const Patch *patch = wind_strength(wind--) > 0 ? &painted->blown : &painted->still;
        memcpy(&pixels[x], &patch->pixels[y][x % PATCH_SIZE], WIND_STEP * sizeof(Colour));
    }
    lighting_fall(pass->lighting, pixels, row);
    for (int32_t column = 0; column < area.width / PATCH_SIZE; column++) {
        const Painted *painted = pass->band[column];
        for (int32_t i = painted->first_gleam[y]; i < painted->first_gleam[y + 1]; i++) {
            Colour *pixel = &pixels[column * PATCH_SIZE + painted->gleams[i].x];
            const Colour highlight = pass->highlights[painted->gleams[i].phase];
            *pixel = colour_mix(*pixel, highlight, highlight >> 24);
        }
    }
}

// A row of the world, from the left of the lighting's area.
static void fetch_row(Pass *pass, PatchRing *ring, int32_t y, Colour *pixels) {
    const Box area = pass->lighting->area;
    if (pass->band[0] == NULL || (y - area.y) % PATCH_SIZE == 0) {
        for (int32_t i = 0; i < area.width / PATCH_SIZE; i++) {
            pass->band[i] =
                patch_ring_get(ring, (Vec){area.x / PATCH_SIZE + i, floor_divide(y, PATCH_SIZE)});
        }
    }
    make_row(pass, y - area.y, pixels);
}

static void draw_on_raster(Pass *pass, const Easel *easel, Box sight) {
    Colour pixels[SIGHT_COLUMNS * PATCH_SIZE + QUAD] = {0};
    for (int32_t y = sight.y; y < sight.y + sight.height; y++) {
        fetch_row(pass, easel->art->ring, y, pixels);
        raster_enlarge_row(easel->raster, &pixels[sight.x - pass->lighting->area.x],
                           camera_to_screen(easel->camera, point_at((Vec){sight.x, y})),
                           easel->camera->scale);
    }
}

static void draw_with_renderer(Pass *pass, const Easel *easel, Box sight) {
    const Art *art = easel->art;
    const Box area = pass->lighting->area;
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(art->land, &(SDL_Rect){0, 0, area.width, sight.height}, &pixels, &pitch) !=
        0) {
        return;
    }
    for (int32_t row = 0; row < sight.height; row++) {
        fetch_row(pass, art->ring, sight.y + row,
                  (Colour *)pixels + row * (pitch / (int32_t)sizeof(Colour)));
    }
    SDL_UnlockTexture(art->land);
    const int32_t scale = easel->camera->scale;
    const Vec at = camera_to_screen(easel->camera, point_at((Vec){sight.x, sight.y}));
    SDL_RenderCopy(art->renderer, art->land,
                   &(SDL_Rect){sight.x - area.x, 0, sight.width, sight.height},
                   &(SDL_Rect){at.x, at.y, sight.width * scale, sight.height * scale});
}

void land_draw(const Level *level, const Easel *easel) {
    const Box sight = camera_sight(easel->camera);
    Pass pass = {.lighting = easel->lighting, .now = easel->outdoors};
    choose_highlights(&pass);
    patch_ring_begin(easel->art->ring, level);
    if (easel->raster != NULL) {
        draw_on_raster(&pass, easel, sight);
    } else {
        draw_with_renderer(&pass, easel, sight);
    }
    patch_ring_look_ahead(easel->art->ring, squares_under(sight, PATCH_SIZE));
}
