#include "hud/medal.h"

#include "ui/shapes.h"
#include "ui/theme.h"

Medal medal_within_reach(const Scene *scene) {
    const int64_t steps = max64(scene->elapsed * STEPS_PER_SECOND / SECOND, 1);
    return level_medal(&scene->level, (int32_t)steps);
}

const char *medal_word(Medal medal) {
    static const char *const words[MEDAL_COUNT] = {"None", "Bronze", "Silver", "Gold"};
    return words[medal];
}

void draw_medal(const Canvas *canvas, SDL_FPoint middle, float size, Medal medal) {
    static const struct {
        SDL_Color face, rim;
    } metals[MEDAL_COUNT] = {[MEDAL_BRONZE] = {{220, 150, 96, 255}, {146, 84, 48, 255}},
                             [MEDAL_SILVER] = {{224, 230, 236, 255}, {128, 140, 158, 255}},
                             [MEDAL_GOLD] = {{255, 214, 92, 255}, {196, 126, 36, 255}}};
    if (medal == MEDAL_NONE) {
        return;
    }
    draw_dot(canvas, middle, size, metals[medal].rim);
    draw_dot(canvas, middle, size * 0.8F, metals[medal].face);
    for (int32_t pip = 0; pip < (int32_t)medal; pip++) {
        const float across = ((float)pip - ((float)medal - 1) / 2) * size * 0.21F;
        draw_dot(canvas, (SDL_FPoint){middle.x + across, middle.y}, size * 0.17F,
                 metals[medal].rim);
    }
}
