#include "view/light/lighting.h"

#include "view/pixels/quad.h"
#include "view/space/folds.h"
#include "view/space/noise.h"

enum {
    DOG_REACH = 136, // pixels to either side; light on the slanting ground is 4/5 as tall
    LANTERN_REACH = 80,
    WINDOW_REACH = 46,
    RUN = 32, // pixels that are lit together, which suits vector instructions
};

// `dimming` says how much of the row's `peak` each pixel loses, by being off to the side.
static void add_glow(uint8_t *restrict glow, const uint8_t *restrict dimming, uint8_t peak) {
    for (int32_t x = 0; x < RUN; x++) {
        const uint8_t lit = (uint8_t)(peak - (dimming[x] < peak ? dimming[x] : peak));
        const uint16_t light = (uint16_t)(lit * lit) >> 8;
        glow[x] = (uint8_t)(glow[x] + ((uint16_t)((255 - glow[x]) * light) >> 8));
    }
}

static void shine(Lighting *lighting, Vec world, int32_t reach) {
    const Vec at = {world.x - lighting->area.x, world.y - lighting->area.y};
    const int32_t left = max32(at.x - reach, 0) & -RUN;
    const int32_t width = min32(at.x + reach, lighting->area.width) - left;
    uint8_t dimming[2 * (DOG_REACH + RUN)] = {0};
    for (int32_t x = 0; x < width + RUN - 1; x++) {
        const int32_t out = min32(abs32(left + x - at.x), reach);
        dimming[x] = (uint8_t)(255 * out * out / (reach * reach));
    }
    const int32_t rise = reach * 4 / 5;
    for (int32_t y = max32(at.y - rise, 0); y < min32(at.y + rise, lighting->area.height); y++) {
        const int32_t peak = 255 - 255 * (y - at.y) * (y - at.y) / (rise * rise);
        for (int32_t x = 0; x < width; x += RUN) {
            add_glow(&lighting->glow[y][left + x], &dimming[x], (uint8_t)peak);
        }
    }
}

static void light_folds(Lighting *lighting, const Level *level, Micros now) {
    const Box tiles =
        squares_under(box_grown(lighting->area, LANTERN_REACH, LANTERN_REACH), TILE_SIZE);
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        const Vec tile = box_cell(tiles, i);
        const bool amid = tile.x % 4 == 0 && tile.y % 4 == 0 &&
                          ground_is_fold(level_ground(level, tile.x, tile.y));
        if (amid || fold_has_lantern(level, tile)) {
            const int32_t flicker =
                (int32_t)(scatter(tile.x, tile.y, (uint32_t)(now / LAMP_FLICKER)) % 3);
            shine(lighting,
                  (Vec){tile.x * TILE_SIZE + TILE_SIZE / 2, tile.y * TILE_SIZE + TILE_SIZE / 2},
                  LANTERN_REACH - flicker);
        }
    }
}

static void light_farm(Lighting *lighting, const Level *level) {
    static const Vec below_windows[] = {{64, 52}, {99, 52}}; // of a barn
    for (int32_t i = 0; i < level->prop_count; i++) {
        const Vec corner = {level->props[i].box.x, level->props[i].box.y};
        if (level->props[i].kind == KIND_BARN) {
            shine(lighting, vec_add(corner, below_windows[0]), WINDOW_REACH);
            shine(lighting, vec_add(corner, below_windows[1]), WINDOW_REACH);
        }
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        const Box box = level->things[i].box;
        if (level->things[i].kind == KIND_PLATE || level->things[i].kind == KIND_GATE) {
            shine(lighting, box_middle(box), WINDOW_REACH);
        }
    }
}

static void let_through(uint8_t *glow, uint8_t clear, uint8_t veiling) {
    for (int32_t x = 0; x < PATCH_SIZE; x++) {
        glow[x] = (uint8_t)(clear - ((uint16_t)(glow[x] * veiling) >> 8));
    }
}

void lighting_update(Lighting *lighting, const Sky *sky, const Veils *veils, const Scene *scene,
                     Box sight, Micros now) {
    const Box patches = squares_under(sight, PATCH_SIZE);
    const Box area = {patches.x * PATCH_SIZE, patches.y * PATCH_SIZE, patches.width * PATCH_SIZE,
                      patches.height * PATCH_SIZE};
    lighting->sky = sky;
    lighting->area = area;
    for (int32_t y = 0; y < area.height; y++) {
        veils_read(veils, sky->veil, (Vec){area.x, area.y + y}, area.width, now, lighting->glow[y]);
        for (int32_t x = 0; x < area.width; x += PATCH_SIZE) {
            let_through(&lighting->glow[y][x], sky->clear, sky->veiling);
        }
    }
    for (int32_t k = 0; k < MAX_DOGS && scene->level.night; k++) {
        if (scene->dogs[k].present) {
            shine(lighting, sprite_middle(scene->dogs[k].figure.position), DOG_REACH);
        }
    }
    if (sky->lamps) {
        light_folds(lighting, &scene->level, now);
        light_farm(lighting, &scene->level);
    }
}

// A colour that changes with the glow. In 256ths, each channel is `start + glow * rise`.
typedef struct {
    Channels start, rise;
} Fade;

static Fade fade_between(Colour dim, Colour bright) {
    const Channels from = quad_channels(quad_of(dim));
    const Channels to = quad_channels(quad_of(bright));
    return (Fade){{from.low << 8, from.high << 8}, {to.low - from.low, to.high - from.high}};
}

static inline Channels fade_at(const Fade *fade, Quad glow) {
    return (Channels){fade->start.low + glow * fade->rise.low,
                      fade->start.high + glow * fade->rise.high};
}

static inline void light_quad(Colour *pixels, const Fade *range, const Fade *haze, Quad glow) {
    const Quad shares = quad_join(fade_at(range, glow));
    const Quad lit = quad_times(quad_load(pixels), quad_channels(shares));
    quad_store(pixels, lit + quad_join(fade_at(haze, glow)));
}

void lighting_fall(const Lighting *lighting, Colour *pixels, int32_t row) {
    typedef uint8_t Glows __attribute__((vector_size(2 * QUAD)));
    const Sky *sky = lighting->sky;
    const Fade range =
        fade_between(sky->dim.white - sky->dim.black, sky->bright.white - sky->bright.black);
    const Fade haze = fade_between(sky->dim.black, sky->bright.black);
    const int32_t width = lighting->area.width;
    for (int32_t x = 0; x < width; x += 2 * QUAD) {
        Glows glows;
        memcpy(&glows, &lighting->glow[row][x], sizeof glows);
        const Quad glow = __builtin_convertvector(glows, Quad);
        light_quad(&pixels[x], &range, &haze,
                   __builtin_shufflevector(glow, glow, 0, 0, 1, 1, 2, 2, 3, 3));
        light_quad(&pixels[x + QUAD], &range, &haze,
                   __builtin_shufflevector(glow, glow, 4, 4, 5, 5, 6, 6, 7, 7));
    }
}

Light lighting_at(const Lighting *lighting, Vec pixel) {
    const Box area = lighting->area;
    const uint8_t glow = lighting->glow[clamp32(pixel.y - area.y, 0, area.height - 1)]
                                       [clamp32(pixel.x - area.x, 0, area.width - 1)];
    const Sky *sky = lighting->sky;
    return (Light){colour_mix(sky->dim.black, sky->bright.black, glow),
                   colour_mix(OPAQUE(sky->dim.white), sky->bright.white, glow)};
}
