// Animals that the menus and the HUD pose for themselves.
#pragma once

#include "netplay/scene.h"

// One that keeps running on the spot, if its gait is a moving one.
static inline Figure figure_at(Micros now, Facing facing, Gait gait) {
    const bool still = gait == GAIT_STAND || gait == GAIT_REST;
    const int32_t stride = (int32_t)(now / (90 * MILLISECOND) % RUNNING_FRAMES);
    return (Figure){.facing = facing, .gait = gait, .stride = still ? -1 : stride};
}

static inline Figure figure_standing(Facing facing) {
    return figure_at(0, facing, GAIT_STAND);
}

static inline Point figure_middle(const Figure *figure) {
    return point_plus(figure->position, (Point){0.5F, 0.5F}, SPRITE_SIZE);
}
