#include "view/ground/stamping.h"

#include "view/pixels/picture.h"

enum { UMBRA = 92, PENUMBRA = 44 }; // the depth of a shadow, out of 256

// How many of a stamp's rows lean.
static const int32_t SUPPLE[STAMP_COUNT] = {
    [STAMP_TUFT] = 3,    [STAMP_FLOWER] = 4, [STAMP_BUTTERCUPS] = 3, [STAMP_BLUEBELLS] = 4,
    [STAMP_POPPIES] = 4, [STAMP_RUSHES] = 6, [STAMP_LONG_GRASS] = 6, [STAMP_REEDS] = 11,
    [STAMP_FERN] = 11,   [STAMP_TREE] = 20,  [STAMP_PINE] = 16};

// A stamp, and where its top left falls in the patch.
typedef struct {
    const SDL_Surface *stamps;
    Box from;
    Vec at;
} Print;

static Print print_of(const SDL_Surface *stamps, const Placed *placed) {
    const Box from = stamp_box(placed->stamp, placed->variant);
    return (Print){stamps, from, vec_sub(placed->middle, (Vec){from.width / 2, from.height / 2})};
}

// Copies the part that falls on the patch, with its first `leaning` rows a pixel to the right.
static void press(Patch *patch, Print print, int32_t leaning) {
    const Box from = print.from;
    for (int32_t y = max32(print.at.y, 0); y < min32(print.at.y + from.height, PATCH_SIZE); y++) {
        const Colour *row = picture_row(print.stamps, from.y + y - print.at.y) + from.x;
        const int32_t left = print.at.x + (y - print.at.y < leaning);
        for (int32_t x = max32(left, 0); x < min32(left + from.width, PATCH_SIZE); x++) {
            const Colour colour = row[x - left];
            Colour *pixel = &patch->pixels[y][x];
            if (colour == OPAQUE(colour)) {
                *pixel = colour & 0xFFFFFF;
            } else if (colour >> 24 != 0) {
                *pixel = colour_mix(*pixel & 0xFFFFFF, colour, (colour >> 24) + 1);
            }
        }
    }
}

// Which pixels a shadow falls on. The first row and column lie just outside the patch.
typedef struct {
    uint8_t covered[1 + PATCH_SIZE][1 + PATCH_SIZE];
} Shadows;

static void add_shadow(Shadows *shadows, Print print, Vec fall) {
    const Box from = print.from;
    const Vec at = vec_add(vec_add(print.at, fall), (Vec){1, 1});
    for (int32_t y = max32(at.y, 0); y < min32(at.y + from.height, 1 + PATCH_SIZE); y++) {
        const Colour *row = picture_row(print.stamps, from.y + y - at.y) + from.x;
        for (int32_t x = max32(at.x, 0); x < min32(at.x + from.width, 1 + PATCH_SIZE); x++) {
            shadows->covered[y][x] |= (uint8_t)(row[x - at.x] >> 24);
        }
    }
}

// Shadows are gathered first, so that two which overlap are no darker than one. Each has a paler
// pixel beyond its edge.
static void cast_shadows(Patch *still, Patch *blown, const SDL_Surface *stamps,
                         const Placed *placed, int32_t count, Vec fall) {
    Shadows shadows = {0};
    for (int32_t i = 0; i < count; i++) {
        add_shadow(&shadows, print_of(stamps, &placed[i]), fall);
    }
    for (int32_t y = 0; y < PATCH_SIZE; y++) {
        for (int32_t x = 0; x < PATCH_SIZE; x++) {
            const bool full = shadows.covered[y + 1][x + 1] != 0;
            if (full || shadows.covered[y][x] != 0) {
                still->pixels[y][x] = colour_shaded(still->pixels[y][x], full ? UMBRA : PENUMBRA);
                blown->pixels[y][x] = colour_shaded(blown->pixels[y][x], full ? UMBRA : PENUMBRA);
            }
        }
    }
}

void press_stamps(Patch *still, Patch *blown, const SDL_Surface *stamps, const Placed *placed,
                  int32_t count, Vec fall) {
    if (count > 0 && !vec_is_zero(fall)) {
        cast_shadows(still, blown, stamps, placed, count, fall);
    }
    for (int32_t i = 0; i < count; i++) {
        const Print print = print_of(stamps, &placed[i]);
        press(still, print, 0);
        press(blown, print, SUPPLE[placed[i].stamp]);
    }
}
