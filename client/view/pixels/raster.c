#include "view/pixels/raster.h"

#include "base/memory.h"
#include "view/pixels/picture.h"
#include "view/pixels/quad.h"

// Rows have this many spare pixels at each end, so that no quad is ever cut.
enum { MARGIN = 2 * QUAD };

struct Cutout {
    int32_t scale;
    int32_t quads, rows; // each row is drawn `scale` times
    Colour pixels[];
};

static Colour premultiplied(Colour colour) {
    return colour_times(colour, (colour >> 24) * 0x010101);
}

Cutout *cutout_make(const SDL_Surface *picture, SDL_Rect part, int32_t scale, bool mirrored) {
    const int32_t width = part.w * scale;
    const int32_t quads = (width + QUAD - 1) / QUAD;
    Cutout *cutout = allocate(1, sizeof *cutout + (size_t)quads * (size_t)part.h * sizeof(Quad));
    *cutout = (Cutout){scale, quads, part.h};
    for (int32_t y = 0; y < part.h; y++) {
        const Colour *from = picture_row(picture, part.y + y) + part.x;
        for (int32_t x = 0; x < width; x++) {
            cutout->pixels[y * quads * QUAD + x] =
                premultiplied(from[(mirrored ? width - 1 - x : x) / scale]);
        }
    }
    return cutout;
}

void raster_release(Raster *raster) {
    if (raster->texture != NULL) {
        SDL_DestroyTexture(raster->texture);
    }
    *raster = (Raster){0};
}

bool raster_begin(Raster *raster, SDL_Renderer *renderer, Vec size) {
    if (raster->texture == NULL || size.x > raster->capacity.x || size.y > raster->capacity.y) {
        const Vec capacity = {max32(size.x, raster->capacity.x), max32(size.y, raster->capacity.y)};
        raster_release(raster);
        raster->capacity = capacity;
        raster->texture =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              capacity.x + 2 * MARGIN, capacity.y);
    }
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(raster->texture, NULL, &pixels, &pitch) != 0) {
        return false;
    }
    raster->size = size;
    raster->pixels = (Colour *)pixels + MARGIN;
    raster->stride = pitch / (int32_t)sizeof(Colour);
    return true;
}

void raster_show(Raster *raster, SDL_Renderer *renderer) {
    const Vec size = raster->size;
    SDL_UnlockTexture(raster->texture);
    SDL_RenderCopy(renderer, raster->texture, &(SDL_Rect){MARGIN, 0, size.x, size.y},
                   &(SDL_Rect){0, 0, size.x, size.y});
}

static void double_row(Colour *to, int32_t x, int32_t width, const Colour *row) {
    for (; x < width; x += 2 * QUAD, row += QUAD) {
        const QuadColours four = (QuadColours)quad_load(row);
        quad_store(to + x, (Quad)__builtin_shufflevector(four, four, 0, 0, 1, 1));
        quad_store(to + x + QUAD, (Quad)__builtin_shufflevector(four, four, 2, 2, 3, 3));
    }
}

// Each pixel spills over its square, and the next covers the spill.
static void widen_row(Colour *to, int32_t x, int32_t width, const Colour *row, int32_t scale) {
    for (; x < width; x += scale, row++) {
        for (int32_t at = max32(x, 0); at < min32(x + scale, width); at += QUAD) {
            quad_store(to + at, quad_of(*row));
        }
    }
}

void raster_enlarge_row(const Raster *raster, const Colour *row, Vec at, int32_t scale) {
    const int32_t top = max32(at.y, 0);
    Colour *first = raster->pixels + top * raster->stride;
    if (scale == 2) {
        double_row(first, at.x, raster->size.x, row);
    } else {
        widen_row(first, at.x, raster->size.x, row, scale);
    }
    for (int32_t y = top + 1; y < min32(at.y + scale, raster->size.y); y++) {
        memcpy(raster->pixels + y * raster->stride, first, (size_t)raster->size.x * sizeof(Colour));
    }
}

// A Light, as shares of 256.
typedef struct {
    Channels range, haze;
} Shares;

static Shares shares_of(Light light) {
    const Channels range = quad_channels(quad_of(premultiplied(light.white - light.black)));
    return (Shares){{range.low + 1, range.high + 1}, quad_channels(quad_of(light.black))};
}

// Lays some quads over the same stretch of each of several lines.
static inline void blend_lines(Colour *to, int32_t stride, int32_t lines, const Colour *from,
                               int32_t quads, const Shares *shares, bool hazy) {
    for (int32_t x = 0; x < quads * QUAD; x += QUAD) {
        Quad over = quad_times(quad_load(from + x), shares->range);
        const Quad alpha = quad_alphas(over);
        const Channels clearness = {256 - alpha, 256 - alpha};
        if (hazy) {
            over += quad_join((Channels){alpha * shares->haze.low, alpha * shares->haze.high});
        }
        for (int32_t y = 0; y < lines; y++) {
            Colour *under = to + y * stride + x;
            quad_store(under, over + quad_times(quad_load(under), clearness));
        }
    }
}

void raster_paste(const Raster *raster, const Cutout *cutout, Vec at, Light light) {
    const Shares shares = shares_of(light);
    const Raster onto = *raster; // copies, which the compiler knows that no pixel overwrites
    const Cutout shape = *cutout;
    const int32_t first = max32(-at.x, 0) / QUAD;
    const int32_t quads = min32(shape.quads, (onto.size.x - at.x + QUAD - 1) / QUAD) - first;
    for (int32_t row = 0; row < shape.rows && quads > 0; row++) {
        const int32_t top = clamp32(at.y + row * shape.scale, 0, onto.size.y - 1);
        const int32_t lines =
            min32(at.y + (row + 1) * shape.scale, onto.size.y) - max32(at.y + row * shape.scale, 0);
        const Colour *from = cutout->pixels + (row * shape.quads + first) * QUAD;
        Colour *to = onto.pixels + top * onto.stride + at.x + first * QUAD;
        // A flock at the usual scale is worth a loop of its own.
        if (lines == 2 && light.black == 0) {
            blend_lines(to, onto.stride, 2, from, quads, &shares, false);
        } else {
            blend_lines(to, onto.stride, lines, from, quads, &shares, true);
        }
    }
}

void raster_fill(const Raster *raster, Box box, Colour colour) {
    for (int32_t y = max32(box.y, 0); y < min32(box.y + box.height, raster->size.y); y++) {
        Colour *row = raster->pixels + y * raster->stride;
        for (int32_t x = max32(box.x, 0); x < min32(box.x + box.width, raster->size.x); x++) {
            row[x] = colour_mix(row[x], colour, (colour >> 24) + 1);
        }
    }
}
