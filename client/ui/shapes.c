#include "ui/shapes.h"

#include <math.h>
#include <stdio.h>

#include "sim/geometry.h"
#include "ui/theme.h"

static const float PIN_REACH = 1.55F; // from its middle to its point, in radii

typedef struct {
    const char *name;
    // How much of a pixel it covers, from 0 to 1 once clamped. The point is from the middle.
    float (*cover)(SDL_FPoint point, float half_width);
    int width, height;
    int32_t heading;
    SDL_Color colour; // painted in: without a graphics card, tinting as it is drawn is slow
} Shape;

static float disc_cover(SDL_FPoint point, float radius) {
    return radius - hypotf(point.x, point.y) + 0.5F;
}

// Both point right. An arrowhead has a notch, so that its three corners cannot be confused.
static float arrowhead_cover(SDL_FPoint point, float radius) {
    const float inside_notch = (point.x + radius * 0.3F) * 0.85F + fabsf(point.y) * 0.53F;
    const float inside_flank = (radius - point.x) * 0.43F - fabsf(point.y) * 0.9F;
    return fminf(fminf(inside_notch, inside_flank) + 0.5F, disc_cover(point, radius * 0.92F));
}

static float pin_cover(SDL_FPoint point, float half_width) {
    const float radius = half_width / PIN_REACH;
    const float sine = 1 / PIN_REACH;
    const float cosine = sqrtf(1 - sine * sine);
    const bool in_point = point.x * cosine > fabsf(point.y) * sine;
    return in_point ? radius - point.x * sine - fabsf(point.y) * cosine + 0.5F
                    : disc_cover(point, radius);
}

static float wash_cover(SDL_FPoint point, float half_width) {
    (void)point;
    (void)half_width;
    return 1;
}

static float shade_cover(SDL_FPoint point, float half_width) {
    const float across = 0.5F + point.x / half_width / 2;
    return 0.5F + 0.5F * cosf(across * sqrtf(across) * (float)M_PI);
}

static SDL_Surface *paint(Shape shape) {
    const SDL_Color colour = shape.colour;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, shape.width, shape.height, 32, SDL_PIXELFORMAT_ARGB8888);
    const Vec way = heading_vector(shape.heading);
    const SDL_FPoint turn = {(float)way.x / UNIT, (float)way.y / UNIT};
    Uint32 *pixel = surface->pixels;
    for (int row = 0; row < shape.height; row++) {
        for (int column = 0; column < shape.width; column++) {
            const float x = (float)(2 * column + 1 - shape.width) / 2;
            const float y = (float)(2 * row + 1 - shape.height) / 2;
            const SDL_FPoint point = {x * turn.x + y * turn.y, y * turn.x - x * turn.y};
            const float cover = fminf(fmaxf(shape.cover(point, (float)shape.width / 2), 0), 1);
            *pixel++ = SDL_MapRGBA(surface->format, colour.r, colour.g, colour.b,
                                   (Uint8)lroundf(cover * (float)colour.a));
        }
    }
    return surface;
}

static Stamp stamp_of(const Canvas *canvas, Shape shape) {
    const SDL_Color colour = shape.colour;
    char key[64];
    snprintf(key, sizeof key, "%s %d %d %d %02x%02x%02x%02x", shape.name, shape.width, shape.height,
             shape.heading, colour.r, colour.g, colour.b, colour.a);
    const Stamp stamp = texture_cache_find(canvas->cache, key);
    return stamp.texture != NULL ? stamp : texture_cache_add(canvas->cache, key, paint(shape));
}

static void tile(const Canvas *canvas, Stamp stamp, SDL_Rect box) {
    for (int y = 0; y < box.h; y += stamp.height) {
        for (int x = 0; x < box.w; x += stamp.width) {
            const SDL_Rect part = {0, 0, min32(stamp.width, box.w - x),
                                   min32(stamp.height, box.h - y)};
            SDL_RenderCopy(canvas->renderer, stamp.texture, &part,
                           &(SDL_Rect){box.x + x, box.y + y, part.w, part.h});
        }
    }
}

// The software renderer blends a texture several times faster than it blends a fill.
static void fill(const Canvas *canvas, SDL_Rect box, SDL_Color colour) {
    if (colour.a < SDL_ALPHA_OPAQUE) {
        tile(canvas, stamp_of(canvas, (Shape){"wash", wash_cover, 128, 32, .colour = colour}), box);
    } else if (!SDL_RectEmpty(&box)) {
        SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(canvas->renderer, &box);
    }
}

void draw_rounded(const Canvas *canvas, Area area, float radius, SDL_Color colour) {
    const SDL_Rect box = canvas_pixels(canvas, area);
    const int r = max32(min32(canvas_length(canvas, radius), min32(box.w, box.h) / 2), 0);
    fill(canvas, (SDL_Rect){box.x + r, box.y, box.w - 2 * r, r}, colour);
    fill(canvas, (SDL_Rect){box.x, box.y + r, box.w, box.h - 2 * r}, colour);
    fill(canvas, (SDL_Rect){box.x + r, box.y + box.h - r, box.w - 2 * r, r}, colour);
    if (r == 0) {
        return;
    }
    const Stamp disc = stamp_of(
        canvas, (Shape){"disc", disc_cover, .width = 2 * r, .height = 2 * r, .colour = colour});
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2;
        const int low = corner / 2;
        SDL_RenderCopy(canvas->renderer, disc.texture, &(SDL_Rect){right * r, low * r, r, r},
                       &(SDL_Rect){box.x + right * (box.w - r), box.y + low * (box.h - r), r, r});
    }
}

// The size is rounded apart from the place, so that a shape keeps its size as it moves.
static void draw_square_shape(const Canvas *canvas, Shape shape, SDL_FPoint middle, float size,
                              SDL_Color colour) {
    const int side = 2 * max32(canvas_length(canvas, size / 2), 1);
    shape.width = shape.height = side;
    shape.colour = colour;
    const SDL_Rect where = {canvas_length(canvas, middle.x) - side / 2,
                            canvas_length(canvas, middle.y) - side / 2, side, side};
    SDL_RenderCopy(canvas->renderer, stamp_of(canvas, shape).texture, NULL, &where);
}

void draw_dot(const Canvas *canvas, SDL_FPoint middle, float diameter, SDL_Color colour) {
    draw_square_shape(canvas, (Shape){"disc", .cover = disc_cover}, middle, diameter, colour);
}

Area draw_slab(const Canvas *canvas, Area area, float radius, SDL_Color face, SDL_Color lip) {
    const float depth = fminf(area.h / 12, 5);
    area.h -= depth;
    draw_rounded(canvas, area_moved(area, 0, depth), radius, lip);
    draw_rounded(canvas, area, radius, face);
    return area;
}

void draw_meter(const Canvas *canvas, Area area, float share, SDL_Color fill, SDL_Color track) {
    draw_rounded(canvas, area, area.h, track);
    if (share > 0) {
        area.w = area.h + (area.w - area.h) * fminf(share, 1);
        draw_rounded(canvas, area, area.h, fill);
    }
}

void draw_arrowhead(const Canvas *canvas, SDL_FPoint middle, float size, int32_t heading,
                    SDL_Color colour) {
    draw_square_shape(canvas, (Shape){"arrowhead", arrowhead_cover, .heading = heading}, middle,
                      size, colour);
}

void draw_pin(const Canvas *canvas, SDL_FPoint middle, float diameter, int32_t heading,
              SDL_Color colour) {
    draw_square_shape(canvas, (Shape){"pin", pin_cover, .heading = heading}, middle,
                      diameter * PIN_REACH, colour);
}

void draw_shade(const Canvas *canvas, Area area, SDL_Color colour) {
    const SDL_Rect box = canvas_pixels(canvas, area);
    tile(canvas,
         stamp_of(canvas, (Shape){"shade", shade_cover, max32(box.w, 1), 8, .colour = colour}),
         box);
}
