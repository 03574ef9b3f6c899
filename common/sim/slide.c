#include "sim/slide.h"

enum {
    TILE_SPAN = TILE_SIZE * SUBPIXELS,
    // How far a sprite can move within one tile and cover no other.
    SLACK = (TILE_SIZE - SPRITE_SIZE + 1) * SUBPIXELS - 1,
};

// One axis of a move, so that both share their code: x is along it and y across it.
typedef struct {
    const Terrain *terrain;
    uint8_t blocking;
    bool vertical;
} Axis;

static Vec turned(const Axis *axis, Vec v) {
    return axis->vertical ? (Vec){v.y, v.x} : v;
}

static inline bool is_blocked(const Axis *axis, Vec position) {
    const Vec pixel = vec_to_pixels(turned(axis, position));
    return (terrain_cover(axis->terrain, pixel) & axis->blocking) != 0;
}

// The sideways move into the next lane of tiles that would clear what is in the way of `blocked`,
// or 0 if there is none. So a shore that runs across the tiles feels like the slope that it shows.
static int32_t way_round(const Axis *axis, Vec at, int32_t blocked, int32_t drift) {
    const int32_t into_tile = at.y & (TILE_SPAN - 1);
    const int32_t back = SLACK - into_tile - (into_tile > SLACK ? 0 : TILE_SPAN);
    const int32_t on = TILE_SPAN - into_tile;
    const int32_t shifts[] = {-back < on ? back : on, -back < on ? on : back};
    for (int32_t i = 0; i < 2; i++) {
        const int32_t lane = at.y + shifts[i];
        if (sign32(shifts[i]) != -sign32(drift) && !is_blocked(axis, (Vec){blocked, lane}) &&
            !is_blocked(axis, (Vec){at.x, lane})) {
            return shifts[i];
        }
    }
    return 0;
}

static void slide_along(const Axis *axis, Vec *position, Vec *velocity) {
    Vec at = turned(axis, *position);
    Vec speed = turned(axis, *velocity);
    const Vec wanted = {at.x + speed.x, at.y};
    if (is_blocked(axis, wanted)) {
        const int32_t drift = abs32(speed.y) * 4 > abs32(speed.x) ? speed.y : 0;
        const int32_t shift = way_round(axis, at, wanted.x, drift);
        const int32_t spare = max32(abs32(speed.x) - abs32(drift), 0);
        at.x = speed.x > 0 ? (wanted.x & -TILE_SPAN) + SLACK : at.x & -TILE_SPAN;
        at.y += clamp32(shift, -spare, spare);
        speed.x = shift != 0 ? speed.x : 0;
    } else {
        at = wanted;
    }
    *position = turned(axis, at);
    *velocity = turned(axis, speed);
}

void slide(const Terrain *terrain, uint8_t blocking, Vec *position, Vec *velocity) {
    const Axis across = {terrain, blocking, false};
    const Vec wanted = vec_add(*position, *velocity);
    if (is_blocked(&across, wanted)) {
        slide_along(&across, position, velocity);
        slide_along(&(Axis){terrain, blocking, true}, position, velocity);
    } else {
        *position = wanted;
    }
}
