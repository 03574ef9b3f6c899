#include "sim/slide.h"

enum {
    TILE_SPAN = TILE_SIZE * SUBPIXELS,
    // How far a sprite can move within one tile and cover no other.
    SLACK = (TILE_SIZE - SPRITE_SIZE + 1) * SUBPIXELS - 1,
    CORNER_REACH = 9 * SUBPIXELS, // a corner that overlaps by less is slipped round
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

static bool is_blocked(const Axis *axis, Vec position) {
    const Vec pixel = vec_to_pixels(turned(axis, position));
    return (terrain_cover(axis->terrain, pixel) & axis->blocking) != 0;
}

// The sideways move that would clear the corner in the way of `blocked`, or 0 if there is none.
static int32_t way_round(const Axis *axis, Vec blocked, int32_t drift) {
    const int32_t into_tile = blocked.y & (TILE_SPAN - 1);
    const int32_t shifts[] = {SLACK - into_tile, TILE_SPAN - into_tile};
    for (int32_t side = 0; side < 2 && into_tile > SLACK; side++) {
        const int32_t shift = shifts[side];
        if (abs32(shift) <= CORNER_REACH && sign32(shift) != -sign32(drift) &&
            !is_blocked(axis, (Vec){blocked.x, blocked.y + shift})) {
            return shift;
        }
    }
    return 0;
}

static void slide_along(const Axis *axis, Vec *position, Vec *velocity) {
    Vec at = turned(axis, *position);
    Vec speed = turned(axis, *velocity);
    const Vec wanted = {at.x + speed.x, at.y};
    if (is_blocked(axis, wanted)) {
        const int32_t reach = abs32(speed.x);
        const int32_t shift = way_round(axis, wanted, abs32(speed.y) * 4 > reach ? speed.y : 0);
        at.x = speed.x > 0 ? (wanted.x & -TILE_SPAN) + SLACK : at.x & -TILE_SPAN;
        at.y += clamp32(shift, -reach, reach);
        speed.x = shift != 0 ? speed.x : 0;
    } else {
        at = wanted;
    }
    *position = turned(axis, at);
    *velocity = turned(axis, speed);
}

void slide(const Terrain *terrain, uint8_t blocking, Vec *position, Vec *velocity) {
    slide_along(&(Axis){terrain, blocking, false}, position, velocity);
    slide_along(&(Axis){terrain, blocking, true}, position, velocity);
}
