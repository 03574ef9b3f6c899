#include "view/ground/stamping.h"

#include "view/pixels/picture.h"

enum { UMBRA = 92, PENUMBRA = 44 }; // the depth of a shadow, out of 256

// How many of a stamp's rows lean.
static const int32_t SUPPLE[STAMP_COUNT] = {
    [STAMP_TUFT] = 3,    [STAMP_FLOWER] = 4, [STAMP_BUTTERCUPS] = 3, [STAMP_BLUEBELLS] = 4,
    [STAMP_POPPIES] = 4, [STAMP_RUSHES] = 6, [STAMP_LONG_GRASS] = 6, [STAMP_REEDS] = 11,
    [STAMP_FERN] = 11,   [STAMP_TREE] = 20,  [STAMP_PINE] = 16};

// Copies the part of a stamp that falls on the patch, with its first `leaning` rows a pixel to the
// right. With a `depth`, it deepens the stamp's silhouette in a map of shadows instead.
static void press(Patch *patch, const SDL_Surface *stamps, const Placed *placed, Vec shift,
                  int32_t leaning, uint32_t depth) {
    const Box from = stamp_box(placed->stamp, placed->variant);
    const Vec at = {placed->middle.x + shift.x - from.width / 2,
                    placed->middle.y + shift.y - from.height / 2};
    for (int32_t y = max32(at.y, 0); y < min32(at.y + from.height, PATCH_SIZE); y++) {
        const Colour *row = picture_row(stamps, from.y + y - at.y) + from.x;
        const int32_t left = at.x + (y - at.y < leaning);
        for (int32_t x = max32(left, 0); x < min32(left + from.width, PATCH_SIZE); x++) {
            const Colour colour = row[x - left];
            Colour *pixel = &patch->pixels[y][x];
            if (colour >> 24 != 0) {
                *pixel = depth > 0 ? SDL_max(*pixel, depth)
                                   : colour_mix(*pixel & 0xFFFFFF, colour, (colour >> 24) + 1);
            }
        }
    }
}

// Shadows are gathered first, so that two which overlap are no darker than one.
static void cast_shadows(Patch *still, Patch *blown, const SDL_Surface *stamps,
                         const Placed *placed, int32_t count, Vec fall) {
    Patch shadows = {0};
    for (int32_t i = 0; i < count; i++) {
        press(&shadows, stamps, &placed[i], vec_add(fall, (Vec){1, 1}), 0, PENUMBRA);
        press(&shadows, stamps, &placed[i], fall, 0, UMBRA);
    }
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            still->pixels[y][x] = colour_shaded(still->pixels[y][x], shadows.pixels[y][x]);
            blown->pixels[y][x] = colour_shaded(blown->pixels[y][x], shadows.pixels[y][x]);
        }
    }
}

void press_stamps(Patch *still, Patch *blown, const SDL_Surface *stamps, const Placed *placed,
                  int32_t count, Vec fall) {
    if (count > 0 && !vec_is_zero(fall)) {
        cast_shadows(still, blown, stamps, placed, count, fall);
    }
    for (int32_t i = 0; i < count; i++) {
        press(still, stamps, &placed[i], (Vec){0, 0}, 0, 0);
        press(blown, stamps, &placed[i], (Vec){0, 0}, SUPPLE[placed[i].stamp], 0);
    }
}
