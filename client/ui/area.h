// Rectangles in a canvas's units, and ways to carve them up.
#pragma once

#include <SDL.h>

typedef SDL_FRect Area;

static inline SDL_FPoint area_middle(Area area) {
    return (SDL_FPoint){area.x + area.w / 2, area.y + area.h / 2};
}

static inline Area area_around(SDL_FPoint middle, float width, float height) {
    return (Area){middle.x - width / 2, middle.y - height / 2, width, height};
}

static inline Area area_centred(Area within, float width, float height) {
    return area_around(area_middle(within), width, height);
}

// Smaller by this much on each side.
static inline Area area_inset(Area area, float x, float y) {
    return area_centred(area, area.w - 2 * x, area.h - 2 * y);
}

static inline Area area_moved(Area area, float x, float y) {
    return (Area){area.x + x, area.y + y, area.w, area.h};
}

// Each takes a strip, and a gap after it, off one side of `rest`, and returns the strip.
static inline Area cut_top(Area *rest, float height, float gap) {
    const Area strip = {rest->x, rest->y, rest->w, height};
    rest->y += height + gap;
    rest->h -= height + gap;
    return strip;
}

static inline Area cut_bottom(Area *rest, float height, float gap) {
    rest->h -= height + gap;
    return (Area){rest->x, rest->y + rest->h + gap, rest->w, height};
}

static inline Area cut_left(Area *rest, float width, float gap) {
    const Area strip = {rest->x, rest->y, width, rest->h};
    rest->x += width + gap;
    rest->w -= width + gap;
    return strip;
}

static inline Area cut_right(Area *rest, float width, float gap) {
    rest->w -= width + gap;
    return (Area){rest->x + rest->w + gap, rest->y, width, rest->h};
}

// One of `count` equal columns with gaps between them.
static inline Area area_column(Area area, int32_t index, int32_t count, float gap) {
    const float pitch = (area.w + gap) / (float)count;
    return (Area){area.x + pitch * (float)index, area.y, pitch - gap, area.h};
}
