#include "view/light/veils.h"

#include <string.h>

#include "view/pixels/picture.h"

enum { DRIFT = 110 * MILLISECOND }; // for each pixel

bool veils_load(Veils *veils, Problem *problem) {
    SDL_Surface *picture = picture_load("tiles/veils.png", (Vec){VEIL_WIDTH, VEIL_HEIGHT}, problem);
    if (picture == NULL) {
        return false;
    }
    for (Veil veil = 0; veil < VEIL_COUNT; veil++) {
        for (int32_t y = 0; y < VEIL_HEIGHT; y++) {
            const Colour *row = picture_row(picture, y);
            for (int32_t x = 0; x < VEIL_WIDTH; x++) {
                veils->depth[veil][y][x] = (uint8_t)(row[x] >> veil_shift(veil));
            }
        }
    }
    SDL_FreeSurface(picture);
    return true;
}

void veils_read(const Veils *veils, Veil veil, Vec start, int32_t count, Micros now, uint8_t *out) {
    const uint8_t *row = veils->depth[veil][(start.y - now / DRIFT / 4) & (VEIL_HEIGHT - 1)];
    const int32_t x = (int32_t)((start.x - now / DRIFT) & (VEIL_WIDTH - 1));
    const int32_t before_seam = min32(count, VEIL_WIDTH - x);
    memcpy(out, row + x, (size_t)before_seam);
    memcpy(out + before_seam, row, (size_t)(count - before_seam));
}
