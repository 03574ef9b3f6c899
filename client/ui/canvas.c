#include "ui/canvas.h"

#include <math.h>

#include "base/numbers.h"
#include "sim/limits.h"

static const float DOT_SIZE = 1.5F;    // in units
static const float DOT_LEEWAY = 0.15F; // in pixels: a window that is just too small rounds up

bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, Problem *problem) {
    *canvas = (Canvas){.renderer = renderer};
    if (!fonts_open(&canvas->fonts, problem)) {
        return false;
    }
    canvas->cache = texture_cache_create(renderer);
    canvas_fit(canvas);
    return true;
}

void canvas_close(Canvas *canvas) {
    if (canvas->cache != NULL) {
        texture_cache_destroy(canvas->cache);
        fonts_close(&canvas->fonts);
    }
}

void canvas_fit(Canvas *canvas) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    const SDL_FPoint size = {(float)max32(width, 1), (float)max32(height, 1)};
    canvas->scale = fminf(size.x / CANVAS_LEAST_WIDTH, size.y / CANVAS_LEAST_HEIGHT);
    canvas->dot = max32((int)(canvas->scale * DOT_SIZE + DOT_LEEWAY), 1);
    canvas->whole = (Area){0, 0, size.x / canvas->scale, size.y / canvas->scale};
}

int canvas_length(const Canvas *canvas, float units) {
    return (int)lroundf(units * canvas->scale);
}

float canvas_dots(const Canvas *canvas, int32_t dots) {
    return (float)(dots * canvas->dot) / canvas->scale;
}

SDL_Rect canvas_pixels(const Canvas *canvas, Area area) {
    const int left = canvas_length(canvas, area.x);
    const int top = canvas_length(canvas, area.y);
    return (SDL_Rect){left, top, canvas_length(canvas, area.x + area.w) - left,
                      canvas_length(canvas, area.y + area.h) - top};
}

void canvas_put(const Canvas *canvas, Stamp stamp, SDL_FPoint middle) {
    const SDL_Rect where = {canvas_length(canvas, middle.x) - stamp.width / 2,
                            canvas_length(canvas, middle.y) - stamp.height / 2, stamp.width,
                            stamp.height};
    SDL_RenderCopy(canvas->renderer, stamp.texture, NULL, &where);
}

SDL_Rect canvas_sprite_square(const Canvas *canvas, Area area) {
    const int side = SPRITE_SIZE * max32(canvas_length(canvas, area.h / SPRITE_SIZE), 1);
    const SDL_FPoint middle = area_middle(area);
    return (SDL_Rect){canvas_length(canvas, middle.x) - side / 2,
                      canvas_length(canvas, middle.y) - side / 2, side, side};
}
