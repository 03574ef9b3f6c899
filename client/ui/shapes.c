#include "ui/shapes.h"

#include <math.h>
#include <stdio.h>

#include "sim/geometry.h"
#include "ui/theme.h"

typedef struct {
    const char *name;
    // How much of a pixel it covers, from 0 to 1 once clamped. The point is from the middle.
    float (*cover)(SDL_FPoint point, float half_width);
    int width, height;
    int32_t heading;
} Shape;

static float disc_cover(SDL_FPoint point, float radius) {
    return radius - hypotf(point.x, point.y) + 0.5F;
}

// A triangle that points right, with its corners rounded off by a disc.
static float arrowhead_cover(SDL_FPoint point, float radius) {
    const float inside_back = point.x + radius * 0.42F;
    const float inside_flank = (radius * 0.92F - point.x) * 0.57F - fabsf(point.y) * 0.82F;
    return fminf(fminf(inside_back, inside_flank) + 0.5F, disc_cover(point, radius * 0.84F));
}

static float shade_cover(SDL_FPoint point, float half_width) {
    return 0.5F - 0.5F * sinf(point.x / half_width * (float)M_PI_2);
}

static SDL_Surface *paint(Shape shape) {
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
            *pixel++ = (Uint32)lroundf(cover * 255) << 24 | 0xFFFFFF;
        }
    }
    return surface;
}

static Stamp stamp_of(const Canvas *canvas, Shape shape) {
    char key[64];
    snprintf(key, sizeof key, "%s %d %d %d", shape.name, shape.width, shape.height, shape.heading);
    const Stamp stamp = texture_cache_find(canvas->cache, key);
    return stamp.texture != NULL ? stamp : texture_cache_add(canvas->cache, key, paint(shape));
}

void draw_rounded(const Canvas *canvas, Area area, float radius, SDL_Color colour) {
    const SDL_Rect box = canvas_pixels(canvas, area);
    const int r = max32(min32(canvas_length(canvas, radius), min32(box.w, box.h) / 2), 0);
    const SDL_Rect bands[] = {{box.x + r, box.y, box.w - 2 * r, r},
                              {box.x, box.y + r, box.w, box.h - 2 * r},
                              {box.x + r, box.y + box.h - r, box.w - 2 * r, r}};
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
    for (int i = 0; i < 3; i++) {
        if (!SDL_RectEmpty(&bands[i])) {
            SDL_RenderFillRect(canvas->renderer, &bands[i]);
        }
    }
    if (r == 0) {
        return;
    }
    const Stamp disc = stamp_of(canvas, (Shape){"disc", disc_cover, 2 * r, 2 * r, 0});
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2;
        const int low = corner / 2;
        canvas_stamp(canvas, disc, &(SDL_Rect){right * r, low * r, r, r},
                     (SDL_Rect){box.x + right * (box.w - r), box.y + low * (box.h - r), r, r},
                     colour);
    }
}

// The size is rounded apart from the place, so that a shape keeps its size as it moves.
static void draw_square_shape(const Canvas *canvas, Shape shape, SDL_FPoint middle, float size,
                              SDL_Color colour) {
    const int side = 2 * max32(canvas_length(canvas, size / 2), 1);
    shape.width = shape.height = side;
    const SDL_Rect where = {canvas_length(canvas, middle.x) - side / 2,
                            canvas_length(canvas, middle.y) - side / 2, side, side};
    canvas_stamp(canvas, stamp_of(canvas, shape), NULL, where, colour);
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

void draw_shade(const Canvas *canvas, Area area, SDL_Color colour) {
    const Stamp stamp = stamp_of(canvas, (Shape){"shade", shade_cover, 512, 1, 0});
    canvas_stamp(canvas, stamp, NULL, canvas_pixels(canvas, area), colour);
}
