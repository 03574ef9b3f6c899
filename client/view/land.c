// Patches are painted as they come into sight and kept in a ring that wraps both ways, so the cost
// of a frame does not depend on the size of the level. Each frame lights them into one texture.
#include "view/land.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "view/art_layout.h"
#include "view/patch.h"
#include "view/picture.h"

enum {
    RING_COLUMNS = SIGHT_COLUMNS + 2,
    RING_ROWS = SIGHT_ROWS + 2,
    WAYS = 4, // patches at each place in the ring: one for each view that shares it
    RIPPLE_PHASE = 55 * MILLISECOND,
    SURF_PHASE = 45 * MILLISECOND,
    CLOUD_PIXEL = 110 * MILLISECOND, // how long a cloud takes to drift by one
};

typedef struct {
    uint64_t last_used; // 0 if it is not painted
    Vec place;
    Patch patch;
    int32_t gleam_count;
    uint16_t gleams[PATCH_SIZE * PATCH_SIZE]; // the pixels that ever catch the light
} Slot;

typedef struct {
    Colour gleam[256]; // by a pixel's top byte: the highlight to lay over it
    Vec cloud_drift;
    const Night *night;
} Light;

struct Land {
    SDL_Renderer *renderer;
    SDL_Surface *stamps;
    SDL_Texture *lit;
    Level level; // a copy of what the ring shows
    uint64_t draws;
    Slot ring[RING_ROWS * RING_COLUMNS][WAYS];
    uint8_t clouds[CLOUDS_HEIGHT][CLOUDS_WIDTH + PATCH_SIZE]; // rows run on, so none need wrap
};

static bool load_clouds(Land *land, Problem *problem) {
    SDL_Surface *picture =
        picture_load("tiles/clouds.png", (Vec){CLOUDS_WIDTH, CLOUDS_HEIGHT}, problem);
    if (picture == NULL) {
        return false;
    }
    for (int32_t y = 0; y < CLOUDS_HEIGHT; y++) {
        const Colour *row = picture_row(picture, y);
        for (int32_t x = 0; x < CLOUDS_WIDTH + PATCH_SIZE; x++) {
            land->clouds[y][x] = (uint8_t)(row[x % CLOUDS_WIDTH] >> 24);
        }
    }
    SDL_FreeSurface(picture);
    return true;
}

static bool make_texture(Land *land, Problem *problem) {
    land->lit =
        SDL_CreateTexture(land->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          SIGHT_COLUMNS * PATCH_SIZE, SIGHT_ROWS * PATCH_SIZE);
    if (land->lit == NULL) {
        return FAIL(problem, "cannot make a texture for the ground: %s", SDL_GetError());
    }
    SDL_SetTextureScaleMode(land->lit, SDL_ScaleModeNearest);
    return true;
}

Land *land_create(SDL_Renderer *renderer, Problem *problem) {
    Land *land = allocate(1, sizeof *land);
    land->renderer = renderer;
    land->stamps = picture_load("tiles/scenery.png", scenery_size(), problem);
    if (land->stamps == NULL || !load_clouds(land, problem) || !make_texture(land, problem)) {
        land_destroy(land);
        return NULL;
    }
    return land;
}

void land_destroy(Land *land) {
    if (land == NULL) {
        return;
    }
    if (land->lit != NULL) {
        SDL_DestroyTexture(land->lit);
    }
    SDL_FreeSurface(land->stamps);
    level_release(&land->level);
    free(land);
}

// Comparing even the largest level takes microseconds, and cannot be fooled as a round's number
// can.
static void adopt_level(Land *land, const Level *level) {
    if (level->width == land->level.width && level->height == land->level.height &&
        memcmp(level->ground, land->level.ground, (size_t)level->width * (size_t)level->height) ==
            0) {
        return;
    }
    level_release(&land->level);
    land->level = level_copy(level);
    for (int32_t i = 0; i < RING_ROWS * RING_COLUMNS * WAYS; i++) {
        land->ring[i / WAYS][i % WAYS].last_used = 0;
    }
}

static void list_gleams(Slot *slot) {
    slot->gleam_count = 0;
    for (int32_t i = 0; i < PATCH_SIZE * PATCH_SIZE; i++) {
        if (slot->patch.pixels[i / PATCH_SIZE][i % PATCH_SIZE] >> 24 != 0) {
            slot->gleams[slot->gleam_count++] = (uint16_t)i;
        }
    }
}

static bool holds(const Slot *slot, Vec place) {
    return slot->last_used > 0 && vec_is_zero(vec_sub(slot->place, place));
}

// The slot that holds a patch, or else the one to give up for it.
static Slot *slot_for(Land *land, Vec place) {
    const int32_t row = place.y - floor_divide(place.y, RING_ROWS) * RING_ROWS;
    const int32_t column = place.x - floor_divide(place.x, RING_COLUMNS) * RING_COLUMNS;
    Slot *ways = land->ring[row * RING_COLUMNS + column];
    Slot *stalest = ways;
    for (Slot *slot = ways; slot < ways + WAYS; slot++) {
        if (holds(slot, place)) {
            return slot;
        }
        stalest = slot->last_used < stalest->last_used ? slot : stalest;
    }
    return stalest;
}

// False if it was painted already.
static bool paint(Land *land, Vec place) {
    Slot *slot = slot_for(land, place);
    const bool held = holds(slot, place);
    slot->last_used = land->draws;
    if (held) {
        return false;
    }
    const Survey survey = survey_take(&land->level, place);
    paint_soil(&slot->patch, &survey);
    paint_crags(&slot->patch, &survey);
    paint_scenery(&slot->patch, &survey, land->stamps);
    list_gleams(slot);

    slot->place = place;
    return true;
}

// One patch a frame from just out of sight, so that a moving camera never needs many at once.
static void paint_ahead(Land *land, Vec first, Vec count) {
    for (int32_t row = -1; row <= count.y; row++) {
        for (int32_t column = -1; column <= count.x; column++) {
            if (paint(land, vec_add(first, (Vec){column, row}))) {
                return;
            }
        }
    }
}

// Rises and falls in three steps, over the first `length` phases.
static int32_t pulse(int64_t phase, int32_t length) {
    const int32_t along = (int32_t)(phase & (PHASES - 1));
    return clamp32(min32(along, length - along) * 8 / length, 0, 3);
}

static Light light_at(Micros now, const Night *night) {
    Light light = {.night = night,
                   .cloud_drift = {(int32_t)(now / CLOUD_PIXEL % CLOUDS_WIDTH),
                                   (int32_t)(now / CLOUD_PIXEL / 4 % CLOUDS_HEIGHT)}};
    for (int32_t phase = 0; phase < PHASES; phase++) {
        light.gleam[FIRST_RIPPLE + phase] =
            TRANSLUCENT(WATER_5, 14 + 36 * pulse(now / RIPPLE_PHASE - phase, 28));
        light.gleam[FIRST_SURF + phase] =
            TRANSLUCENT(WATER_5, 52 * pulse(now / SURF_PHASE - phase, 16));
        light.gleam[FIRST_GUST + phase] =
            TRANSLUCENT(GRASS_5, 24 * pulse(now / GUST_PHASE - phase, 14));
    }
    return light;
}

static void shade_row(Colour *restrict lit, const Colour *restrict row,
                      const uint8_t *restrict cloud) {
    for (int32_t x = 0; x < PATCH_SIZE; x++) {
        lit[x] = colour_shaded(row[x], cloud[x]);
    }
}

static void add_gleams(const Slot *slot, const Light *light, Colour *lit, int32_t stride) {
    for (int32_t i = 0; i < slot->gleam_count; i++) {
        Colour *pixel = &lit[slot->gleams[i] / PATCH_SIZE * stride + slot->gleams[i] % PATCH_SIZE];
        const Colour gleam = light->gleam[*pixel >> 24];
        *pixel = colour_mix(*pixel, gleam, gleam >> 24);
    }
}

// Lights a row of patches, a whole line of pixels at a time, which is the order that memory likes.
static void light_band(Land *land, Vec first, int32_t count, const Light *light, Colour *lit,
                       int32_t stride) {
    const Slot *slots[SIGHT_COLUMNS];
    for (int32_t i = 0; i < count; i++) {
        const Vec place = {first.x + i, first.y};
        paint(land, place);
        slots[i] = slot_for(land, place);
    }
    const Vec sky = vec_sub(vec_scale(first, PATCH_SIZE, 1), light->cloud_drift);
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        const uint8_t *clouds = land->clouds[(sky.y + y) & (CLOUDS_HEIGHT - 1)];
        for (int32_t i = 0; i < count; i++) {
            shade_row(lit + y * stride + i * PATCH_SIZE, slots[i]->patch.pixels[y],
                      &clouds[(sky.x + i * PATCH_SIZE) & (CLOUDS_WIDTH - 1)]);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        add_gleams(slots[i], light, lit + i * PATCH_SIZE, stride);
    }
    for (int32_t i = 0; light->night != NULL && i < PATCH_SIZE * count; i++) {
        const Vec at = {i % count * PATCH_SIZE, i / count};
        night_fall(light->night, lit + at.y * stride + at.x,
                   vec_add(vec_scale(first, PATCH_SIZE, 1), at));
    }
}

// A stretch of the lit texture along one axis, and where it goes in the window.
typedef struct {
    int32_t from, count, to, length;
} Span;

// The world pixels that are whole in the window, and the cut one on either side of them.
static void split(Span spans[3], int32_t corner, int32_t output, int32_t scale) {
    const int32_t first = floor_divide(corner, scale);
    const int32_t from = first & (PATCH_SIZE - 1);
    const int32_t before = min32((first + 1) * scale - corner, output);
    const int32_t whole = (output - before) / scale;
    spans[0] = (Span){from, 1, 0, before};
    spans[1] = (Span){from + 1, whole, before, whole * scale};
    spans[2] = (Span){from + 1 + whole, 1, before + whole * scale, (output - before) % scale};
}

// In nine pieces, because the software renderer is slow to scale what overhangs the window.
static void show(const Land *land, const Camera *camera) {
    Span columns[3];
    Span rows[3];
    split(columns, camera->corner.x, camera->output.x, camera->scale);
    split(rows, camera->corner.y, camera->output.y, camera->scale);
    for (int32_t i = 0; i < 9; i++) {
        const Span x = columns[i % 3];
        const Span y = rows[i / 3];
        if (x.length > 0 && y.length > 0) {
            SDL_RenderCopy(land->renderer, land->lit, &(SDL_Rect){x.from, y.from, x.count, y.count},
                           &(SDL_Rect){x.to, y.to, x.length, y.length});
        }
    }
}

void land_draw(Land *land, const Level *level, const Camera *camera, const Night *night,
               Micros now) {
    adopt_level(land, level);
    land->draws++;
    const Box patches = squares_under(camera_sight(camera), PATCH_SIZE);
    const Vec first = {patches.x, patches.y};
    const Vec count = {patches.width, patches.height};
    const SDL_Rect area = {0, 0, count.x * PATCH_SIZE, count.y * PATCH_SIZE};
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(land->lit, &area, &pixels, &pitch) != 0) {
        return;
    }
    const int32_t stride = pitch / (int32_t)sizeof(Colour);
    const Light light = light_at(now, night);
    for (int32_t row = 0; row < count.y; row++) {
        light_band(land, (Vec){first.x, first.y + row}, count.x, &light,
                   (Colour *)pixels + row * PATCH_SIZE * stride, stride);
    }
    SDL_UnlockTexture(land->lit);
    show(land, camera);
    paint_ahead(land, first, count);
}
