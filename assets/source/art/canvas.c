#include "canvas.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

static const Colour UMBRA = TRANSLUCENT(SHADE, 84);
static const Colour PENUMBRA = TRANSLUCENT(SHADE, 48);

Canvas canvas_make(int32_t width, int32_t height) {
    return (Canvas){width, height, allocate((size_t)width * (size_t)height, sizeof(Colour))};
}

void canvas_release(Canvas *canvas) {
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

bool canvas_save(const Canvas *canvas, const char *path, Problem *problem) {
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    uint8_t *bytes = allocate(count, sizeof(Colour));
    for (size_t i = 0; i < count * sizeof(Colour); i++) {
        bytes[i] = (uint8_t)(canvas->pixels[i / sizeof(Colour)] >> (i % sizeof(Colour) * 8));
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)canvas->width,
                       .height = (uint32_t)canvas->height,
                       .format = PNG_FORMAT_BGRA,
                       .flags = PNG_IMAGE_FLAG_FAST}; // unfiltered rows are also quicker to load
    const bool saved = png_image_write_to_file(&image, path, 0, bytes, 0, NULL) != 0;
    free(bytes);
    return saved || FAIL(problem, "cannot write %s: %s", path, image.message);
}

static bool holds(const Canvas *canvas, int32_t x, int32_t y) {
    return box_contains((Box){0, 0, canvas->width, canvas->height}, (Vec){x, y});
}

Colour canvas_get(const Canvas *canvas, int32_t x, int32_t y) {
    return holds(canvas, x, y) ? canvas->pixels[y * canvas->width + x] : 0;
}

void canvas_set(Canvas *canvas, int32_t x, int32_t y, Colour colour) {
    if (holds(canvas, x, y)) {
        canvas->pixels[y * canvas->width + x] = colour;
    }
}

void canvas_draw(Canvas *canvas, const Drawing *drawing, int32_t frame, const Inks *inks, Vec at) {
    for (int32_t y = 0; drawing->rows[y] != NULL; y++) {
        const char *row = drawing->rows[y];
        const size_t width = strcspn(row, " ");
        const size_t frames = (strlen(row) + 1) / (width + 1);
        const char *letters = row + (size_t)frame % frames * (width + 1);
        for (size_t x = 0; x < width; x++) {
            const Colour ink = inks->of[(uint8_t)letters[x]];
            if (ink != 0) {
                canvas_set(canvas, at.x + (int32_t)x, at.y + y, ink);
            }
        }
    }
}

void canvas_paste(Canvas *canvas, const Canvas *piece, Vec at, int32_t zoom) {
    for (int32_t y = 0; y < piece->height * zoom; y++) {
        for (int32_t x = 0; x < piece->width * zoom; x++) {
            const Colour colour = canvas_get(piece, x / zoom, y / zoom);
            if (colour != 0) {
                canvas_set(canvas, at.x + x, at.y + y, colour);
            }
        }
    }
}

void canvas_merge(Canvas *canvas, Canvas *piece, Vec at) {
    canvas_paste(canvas, piece, at, 1);
    canvas_release(piece);
}

void canvas_fill(Canvas *canvas, Box box, Colour colour) {
    for (int32_t i = 0; i < box.width * box.height; i++) {
        canvas_set(canvas, box.x + i % box.width, box.y + i / box.width, colour);
    }
}

// The first opaque pixel beside this one, or 0.
static Colour opaque_neighbour(const Canvas *canvas, int32_t x, int32_t y) {
    for (Facing side = FACING_RIGHT; side <= FACING_UP; side++) {
        const Vec step = facing_step(side);
        const Colour colour = canvas_get(canvas, x + step.x, y + step.y);
        if (colour == OPAQUE(colour)) {
            return colour;
        }
    }
    return 0;
}

void canvas_outline(Canvas *canvas, Colour ink, uint32_t share) {
    Canvas rim = canvas_make(canvas->width, canvas->height);
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const Colour beside = opaque_neighbour(canvas, x, y);
            const Colour here = canvas_get(canvas, x, y);
            if (here == 0 && beside != 0) {
                canvas_set(&rim, x, y, colour_mix(beside, ink, share));
            } else if (here == UNLINED(here & 0xFFFFFF)) {
                canvas_set(&rim, x, y, OPAQUE(here));
            }
        }
    }
    canvas_merge(canvas, &rim, (Vec){0, 0});
}

void canvas_rim(Canvas *canvas, const Canvas *figure, Colour colour) {
    for (int32_t y = -1; y <= figure->height; y++) {
        for (int32_t x = -1; x <= figure->width; x++) {
            const Colour here = canvas_get(figure, x, y);
            if (here != OPAQUE(here) && opaque_neighbour(figure, x, y) != 0) {
                canvas_set(canvas, x + 1, y + 1, colour);
            }
        }
    }
}

void canvas_shadow(Canvas *canvas, Box oval) {
    for (int32_t y = 0; y < oval.height; y++) {
        for (int32_t x = 0; x < oval.width; x++) {
            const float across = (float)(2 * x + 1 - oval.width) / (float)oval.width;
            const float down = (float)(2 * y + 1 - oval.height) / (float)oval.height;
            const float reach = across * across + down * down;
            if (reach < 1 && canvas_get(canvas, oval.x + x, oval.y + y) == 0) {
                canvas_set(canvas, oval.x + x, oval.y + y, reach < 0.7F ? UMBRA : PENUMBRA);
            }
        }
    }
}

void canvas_cast_shadow(Canvas *canvas, Vec fall) {
    const int32_t length = max32(fall.x, fall.y);
    for (int32_t step = 1; step <= length; step++) {
        const Vec shift = vec_scale(fall, step, length);
        for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
            const Colour caster =
                canvas_get(canvas, i % canvas->width - shift.x, i / canvas->width - shift.y);
            if (canvas->pixels[i] == 0 && caster == OPAQUE(caster)) {
                canvas->pixels[i] = step < length ? UMBRA : PENUMBRA;
            }
        }
    }
}
