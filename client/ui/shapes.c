#include "ui/shapes.h"

#include <math.h>

#include "ui/paint.h"
#include "ui/theme.h"

static const float PIN_REACH = 1.5F; // from its middle to its point, in radii

enum { DAWN = 280 * MILLISECOND };
enum { BRACKET_ARM = 6, BRACKET_THICKNESS = 2 };

typedef struct {
    SDL_Color colour; // painted in: without a graphics card, tinting as it is drawn is slow
    int32_t side;     // in dots
    int32_t heading;
} Shape;

static SDL_FPoint from_middle(const Shape *shape, Vec dot) {
    return (SDL_FPoint){(float)(2 * dot.x + 1 - shape->side) / 2,
                        (float)(2 * dot.y + 1 - shape->side) / 2};
}

static SDL_Color wash(const void *subject, Vec dot) {
    (void)dot;
    return ((const Shape *)subject)->colour;
}

static SDL_Color disc(const void *subject, Vec dot) {
    const Shape *shape = subject;
    const SDL_FPoint point = from_middle(shape, dot);
    const bool inside = hypotf(point.x, point.y) <= fmaxf((float)shape->side / 2 - 0.25F, 1);
    return inside ? shape->colour : (SDL_Color){0};
}

static SDL_Color pin(const void *subject, Vec dot) {
    const Shape *shape = subject;
    const SDL_FPoint point = from_middle(shape, dot);
    const Vec way = heading_vector(shape->heading);
    const float ahead = (point.x * (float)way.x + point.y * (float)way.y) / UNIT;
    const float aside = fabsf(point.y * (float)way.x - point.x * (float)way.y) / UNIT;
    const float sine = 1 / PIN_REACH;
    const float cosine = sqrtf(1 - sine * sine);
    const float out =
        ahead * cosine > aside * sine ? ahead * sine + aside * cosine : hypotf(ahead, aside);
    const float depth = (float)shape->side / 2 / PIN_REACH - out;
    if (depth < 1.1F) {
        return depth < 0 ? (SDL_Color){0} : DUSK;
    }
    return depth < 2.1F && point.x + point.y < 0 ? CREAM : shape->colour;
}

static Stamp stamp_of(const Canvas *canvas, const char *name,
                      SDL_Color (*colour_at)(const void *, Vec), Shape shape) {
    const SDL_Color colour = shape.colour;
    return paint_stamp(canvas, (Painting){colour_at, &shape, {shape.side, shape.side}, canvas->dot},
                       "%s %d %02x%02x%02x%02x", name, shape.heading, colour.r, colour.g, colour.b,
                       colour.a);
}

static int32_t in_dots(const Canvas *canvas, float units) {
    return (int32_t)lroundf(units / canvas_dots(canvas, 1));
}

// The software renderer blends a texture several times faster than it blends a fill.
static void fill(const Canvas *canvas, SDL_Rect box, SDL_Color colour) {
    if (SDL_RectEmpty(&box)) {
        return;
    }
    if (colour.a < SDL_ALPHA_OPAQUE) {
        const Stamp stamp = stamp_of(canvas, "wash", wash, (Shape){colour, .side = 32});
        stamp_tile(canvas, stamp, (SDL_Rect){0, 0, stamp.width, stamp.height}, box);
    } else {
        SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(canvas->renderer, &box);
    }
}

void draw_rounded(const Canvas *canvas, Area area, float radius, SDL_Color colour) {
    const SDL_Rect box = canvas_pixels(canvas, area);
    const int32_t dots =
        max32(min32(in_dots(canvas, radius), min32(box.w, box.h) / 2 / canvas->dot), 0);
    const int r = dots * canvas->dot;
    fill(canvas, (SDL_Rect){box.x + r, box.y, box.w - 2 * r, r}, colour);
    fill(canvas, (SDL_Rect){box.x, box.y + r, box.w, box.h - 2 * r}, colour);
    fill(canvas, (SDL_Rect){box.x + r, box.y + box.h - r, box.w - 2 * r, r}, colour);
    if (r == 0) {
        return;
    }
    const Stamp corners = stamp_of(canvas, "disc", disc, (Shape){colour, .side = 2 * dots});
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2;
        const int low = corner / 2;
        SDL_RenderCopy(canvas->renderer, corners.texture, &(SDL_Rect){right * r, low * r, r, r},
                       &(SDL_Rect){box.x + right * (box.w - r), box.y + low * (box.h - r), r, r});
    }
}

void draw_dot(const Canvas *canvas, SDL_FPoint middle, float diameter, SDL_Color colour) {
    const Shape shape = {colour, .side = max32(in_dots(canvas, diameter), 1)};
    if (shape.side > 2) {
        canvas_put(canvas, stamp_of(canvas, "disc", disc, shape), middle);
        return;
    }
    // One so small is a square, and maps have hundreds.
    const int side = shape.side * canvas->dot;
    fill(canvas,
         (SDL_Rect){canvas_length(canvas, middle.x) - side / 2,
                    canvas_length(canvas, middle.y) - side / 2, side, side},
         colour);
}

void draw_meter(const Canvas *canvas, Area area, float share, SDL_Color fill, SDL_Color track) {
    const float least = share > 0 ? canvas_dots(canvas, 1) : 0;
    draw_rounded(canvas, cut_left(&area, fmaxf(area.w * fminf(share, 1), least), 0), 0, fill);
    draw_rounded(canvas, area, 0, track);
}

void draw_pin(const Canvas *canvas, SDL_FPoint middle, float diameter, int32_t heading,
              SDL_Color colour) {
    const Shape shape = {colour, in_dots(canvas, diameter * PIN_REACH) | 1, heading};
    canvas_put(canvas, stamp_of(canvas, "pin", pin, shape), middle);
}

void draw_brackets(const Canvas *canvas, Area area, SDL_Color colour) {
    const float out = -canvas_dots(canvas, BRACKET_THICKNESS);
    const SDL_Rect box = canvas_pixels(canvas, area_inset(area, out, out));
    const SDL_Point arms[] = {{BRACKET_ARM, BRACKET_THICKNESS}, {BRACKET_THICKNESS, BRACKET_ARM}};
    for (int i = 0; i < 8; i++) {
        const SDL_Point arm = {arms[i / 4].x * canvas->dot, arms[i / 4].y * canvas->dot};
        fill(canvas,
             (SDL_Rect){box.x + i % 2 * (box.w - arm.x), box.y + i / 2 % 2 * (box.h - arm.y), arm.x,
                        arm.y},
             colour);
    }
}

bool draw_dawn(const Canvas *canvas, Micros age) {
    if (age < DAWN) {
        draw_rounded(canvas, canvas->whole, 0, faded(DUSK, 0.7F * (1 - (float)age / DAWN)));
    }
    return age < DAWN;
}
