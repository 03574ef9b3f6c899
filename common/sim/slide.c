#include "sim/slide.h"

enum {
    TILE_SPAN = TILE_SIZE * SUBPIXELS,
    // How far a sprite can move within one tile and cover no other.
    SLACK = (TILE_SIZE - SPRITE_SIZE + 1) * SUBPIXELS - 1,
    // The farthest that it goes aside to pass an obstacle: enough for a boulder met head on.
    ROUNDING = 22 * SUBPIXELS,
    NOTCH = 8 * SUBPIXELS, // a step in an outline that is no higher than this is part of a curve
};

// One axis of a move, so that both share their code: x is along it and y across it.
typedef struct {
    const Terrain *terrain;
    Barriers barriers;
    bool vertical;
} Axis;

static Vec turned(const Axis *axis, Vec v) {
    return axis->vertical ? (Vec){v.y, v.x} : v;
}

static inline bool on_barred_ground(const Axis *axis, Vec position) {
    const Vec pixel = vec_to_pixels(turned(axis, position));
    return (terrain_cover(axis->terrain, pixel) & axis->barriers.tiles) != 0;
}

static inline const Obstacle *obstacle_at(const Axis *axis, Vec position) {
    return obstacle_under(&axis->terrain->obstacles, axis->barriers.shut,
                          vec_to_pixels(turned(axis, position)));
}

static inline bool is_blocked(const Axis *axis, Vec position) {
    return on_barred_ground(axis, position) || obstacle_at(axis, position) != NULL;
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

// The last position clear of an obstacle on its low side along each axis, and the first on its high
// side.
static void clear_of(const Axis *axis, const Obstacle *obstacle, Vec *low, Vec *high) {
    const Box box = obstacle->box;
    const Vec before = vec_to_subpixels((Vec){box.x - SPRITE_SIZE + 1, box.y - SPRITE_SIZE + 1});
    *low = turned(axis, vec_sub(before, (Vec){1, 1}));
    *high = turned(axis, vec_to_subpixels((Vec){box.x + box.width, box.y + box.height}));
}

// How far along a move can go before it touches an obstacle. Leaves that one in `met`.
static int32_t reach_before(const Axis *axis, Vec at, int32_t wanted, const Obstacle **met) {
    for (const Obstacle *next = *met; next != NULL && wanted != at.x;
         next = obstacle_at(axis, (Vec){wanted, at.y})) {
        Vec low;
        Vec high;
        clear_of(axis, next, &low, &high);
        wanted = wanted > at.x ? max32(low.x, at.x) : min32(high.x, at.x);
        *met = next;
    }
    return wanted;
}

// As way_round, for an obstacle that is in the way of `blocked`.
static int32_t way_past(const Axis *axis, const Obstacle *obstacle, Vec blocked, int32_t drift) {
    Vec low;
    Vec high;
    clear_of(axis, obstacle, &low, &high);
    const int32_t back = low.y - blocked.y;
    const int32_t on = high.y - blocked.y;
    const int32_t shifts[] = {-back < on ? back : on, -back < on ? on : back};
    const Terrain *terrain = axis->terrain;
    for (int32_t i = 0; i < 2; i++) {
        const Vec lane = {blocked.x, blocked.y + shifts[i]};
        if (abs32(shifts[i]) <= ROUNDING && sign32(shifts[i]) != -sign32(drift) &&
            terrain_fits(terrain, vec_to_pixels(turned(axis, lane))) && !is_blocked(axis, lane)) {
            return shifts[i];
        }
    }
    return 0;
}

static void slide_along(const Axis *axis, Vec *position, Vec *velocity) {
    Vec at = turned(axis, *position);
    Vec speed = turned(axis, *velocity);
    Vec wanted = {at.x + speed.x, at.y};
    const Obstacle *obstacle = obstacle_at(axis, wanted);
    wanted.x = reach_before(axis, at, wanted.x, &obstacle);
    const bool barred = on_barred_ground(axis, wanted);
    if (!barred && obstacle == NULL) {
        *position = turned(axis, wanted);
        return;
    }
    const int32_t drift = abs32(speed.y) * 4 > abs32(speed.x) ? speed.y : 0;
    const int32_t shift =
        barred ? way_round(axis, at, wanted.x, drift)
               : way_past(axis, obstacle, (Vec){wanted.x + sign32(speed.x), at.y}, drift);
    const int32_t spare = max32(abs32(speed.x) - abs32(drift), 0);
    if (barred) {
        wanted.x = speed.x > 0 ? (wanted.x & -TILE_SPAN) + SLACK : at.x & -TILE_SPAN;
    }
    const Vec aside = {wanted.x, at.y + clamp32(shift, -spare, spare)};
    const bool goes_round = shift != 0 && !is_blocked(axis, aside);
    speed.x = goes_round ? speed.x : 0;
    *position = turned(axis, goes_round ? aside : wanted);
    *velocity = turned(axis, speed);
}

// A round outline is made of rectangles, and a move at a slant would lodge in the notch between two
// of them. It climbs out instead.
static bool climb_notch(const Axis *across, Vec *position, Vec velocity) {
    const Vec ahead = {position->x + sign32(velocity.x) * SUBPIXELS, position->y};
    const Obstacle *step = obstacle_at(across, ahead);
    const int32_t down = sign32(velocity.y);
    if (step == NULL ||
        obstacle_at(across, (Vec){position->x, position->y + down * NOTCH}) == NULL) {
        return false;
    }
    const int32_t rise = way_past(across, step, ahead, -down);
    const Vec higher = {position->x, position->y - down * min32(abs32(rise), vec_length(velocity))};
    if (rise == 0 || abs32(rise) > NOTCH || is_blocked(across, higher)) {
        return false;
    }
    *position = abs32(rise) <= vec_length(velocity) ? (Vec){ahead.x, higher.y} : higher;
    return true;
}

// Kept out of line, so that the many moves that meet nothing do not pay for its registers.
__attribute__((noinline)) static void slide_past(const Terrain *terrain, Barriers barriers,
                                                 Vec *position, Vec *velocity) {
    const Axis across = {terrain, barriers, false};
    if (!climb_notch(&across, position, *velocity)) {
        slide_along(&across, position, velocity);
        slide_along(&(Axis){terrain, barriers, true}, position, velocity);
    }
}

void slide(const Terrain *terrain, Barriers barriers, Vec *position, Vec *velocity) {
    const Vec wanted = vec_add(*position, *velocity);
    if (is_blocked(&(Axis){terrain, barriers, false}, wanted)) {
        slide_past(terrain, barriers, position, velocity);
    } else {
        *position = wanted;
    }
}
