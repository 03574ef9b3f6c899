#include "view/night.h"

#include <string.h>

#include "view/folds.h"
#include "view/noise.h"

enum {
    DOG_REACH = 136, // pixels to either side; light on the slanting ground is 4/5 as tall
    LANTERN_REACH = 80,
    WINDOW_REACH = 46,
    RUN = 16, // pixels that are lit together, which suits vector instructions
    FLICKER = 130 * MILLISECOND,
};

// `across` runs from -256 to 256 over the pool, in 256ths.
static void add_glow(uint8_t *restrict glow, int32_t across, int32_t step, int32_t peak) {
    for (int32_t x = 0; x < RUN; x++) {
        const int16_t out = (int16_t)((across + x * step) >> 9);
        const int16_t left = (int16_t)(peak - (int16_t)((uint16_t)(out * out) >> 6));
        const uint16_t lit = (uint16_t)(left < 0 ? 0 : left);
        const uint16_t light = (uint16_t)(lit * lit) >> 8;
        glow[x] = (uint8_t)(glow[x] + ((uint16_t)((255 - glow[x]) * light) >> 8));
    }
}

static void shine(Night *night, Vec world, int32_t reach) {
    const Vec at = {world.x - night->area.x, world.y - night->area.y};
    const int32_t rise = reach * 4 / 5;
    const int32_t step = 256 * 256 / reach;
    const int32_t right = min32(at.x + reach, night->area.width);
    for (int32_t y = max32(at.y - rise, 0); y < min32(at.y + rise, night->area.height); y++) {
        const int32_t peak = 255 - 255 * (y - at.y) * (y - at.y) / (rise * rise);
        for (int32_t x = max32(at.x - reach, 0) & -RUN; x < right; x += RUN) {
            add_glow(&night->glow[y][x], (x - at.x) * step, step, peak);
        }
    }
}

static void light_folds(Night *night, const Level *level, Micros now) {
    const Box tiles =
        squares_under(box_grown(night->area, LANTERN_REACH, LANTERN_REACH), TILE_SIZE);
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        const Vec tile = {tiles.x + i % tiles.width, tiles.y + i / tiles.width};
        const bool amid = tile.x % 4 == 0 && tile.y % 4 == 0 &&
                          ground_is_fold(level_ground(level, tile.x, tile.y));
        if (amid || fold_has_lantern(level, tile)) {
            const int32_t flicker =
                (int32_t)(scatter(tile.x, tile.y, (uint32_t)(now / FLICKER)) % 3);
            shine(night,
                  (Vec){tile.x * TILE_SIZE + TILE_SIZE / 2, tile.y * TILE_SIZE + TILE_SIZE / 2},
                  LANTERN_REACH - flicker);
        }
    }
}

static void light_farm(Night *night, const Level *level) {
    for (int32_t i = 0; i < level->prop_count; i++) {
        const Box box = level->props[i].box;
        if (level->props[i].kind == KIND_BARN) {
            shine(night, (Vec){box.x + 64, box.y + 52}, WINDOW_REACH);
            shine(night, (Vec){box.x + 99, box.y + 52}, WINDOW_REACH);
        }
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        const Box box = level->things[i].box;
        if (level->things[i].kind == KIND_PLATE || level->things[i].kind == KIND_GATE) {
            shine(night, box_middle(box), WINDOW_REACH);
        }
    }
}

void night_light(Night *night, const Scene *scene, const Camera *camera, Micros now) {
    const Box patches = squares_under(camera_sight(camera), PATCH_SIZE);
    night->area = (Box){patches.x * PATCH_SIZE, patches.y * PATCH_SIZE, patches.width * PATCH_SIZE,
                        patches.height * PATCH_SIZE};
    memset(night->glow, 0, (size_t)night->area.height * sizeof night->glow[0]);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (scene->dogs[k].present) {
            shine(night, sprite_middle(scene->dogs[k].figure.position), DOG_REACH);
        }
    }
    light_folds(night, &scene->level, now);
    light_farm(night, &scene->level);
}

static inline uint16_t blend_channel(Colour dark, Colour lit, int32_t shift, uint8_t glow) {
    return (uint16_t)((dark >> shift & 0xFF) * (256 - glow) + (lit >> shift & 0xFF) * glow) >> 8;
}

// One channel of a colour, in its place, under so much glow.
static inline Colour lit_channel(Colour colour, int32_t shift, uint8_t glow) {
    const uint16_t light = blend_channel(MOONLIGHT, LAMPLIGHT, shift, glow);
    const uint16_t lit = (uint16_t)((colour >> shift & 0xFF) * light) >> 8;
    return (Colour)(uint16_t)(lit + blend_channel(MOON_HAZE, LAMP_HAZE, shift, glow)) << shift;
}

static void darken(Colour *restrict row, const uint8_t *restrict glow) {
    for (int32_t x = 0; x < PATCH_SIZE; x++) {
        row[x] = lit_channel(row[x], 16, glow[x]) | lit_channel(row[x], 8, glow[x]) |
                 lit_channel(row[x], 0, glow[x]);
    }
}

void night_fall(const Night *night, Colour *row, Vec start) {
    darken(row, &night->glow[start.y - night->area.y][start.x - night->area.x]);
}

Colour night_tint(const Night *night, Vec pixel) {
    const uint8_t glow = night->glow[clamp32(pixel.y - night->area.y, 0, night->area.height - 1)]
                                    [clamp32(pixel.x - night->area.x, 0, night->area.width - 1)];
    return colour_mix(OPAQUE(MOON_TINT), LAMP_TINT, glow);
}
