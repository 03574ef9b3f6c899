#include "sim/projectiles.h"

#include "sim/bark.h"
#include "sim/tuning.h"

static int32_t speed_of(const Wave *wave) {
    return kind_of(wave->kind)->top_speed / SUBPIXELS;
}

// A wave lasts as long as its animation, which has a frame for each step.
static int32_t steps_of(const Wave *wave) {
    return kind_of(wave->kind)->frames;
}

void wave_launch(Wave *pool, int32_t size, Wave wave) {
    wave.steps_left = (uint8_t)steps_of(&wave);
    for (int32_t i = 0; i < size; i++) {
        if (pool[i].steps_left == 0) {
            pool[i] = wave;
            return;
        }
    }
}

int32_t wave_front(const Wave *wave) {
    return (steps_of(wave) - wave->steps_left + 1) * speed_of(wave);
}

int32_t wave_depth(const Wave *wave) {
    return speed_of(wave) + WAVE_SPEED / 2;
}

int32_t wave_spread(const Wave *wave) {
    return wave->kind == KIND_BARK ? WAVE_SPREAD : HEADINGS / 2;
}

static Vec point_on(const Wave *wave, int32_t heading, int32_t distance) {
    const Vec middle = vec_add(wave->origin, (Vec){SPRITE_SIZE / 2, SPRITE_SIZE / 2});
    return vec_add(middle, vec_scale(heading_vector(heading), distance, UNIT));
}

bool wave_meets(const Wave *wave, Box box) {
    const Vec middle = point_on(wave, 0, 0);
    const Vec nearest = {clamp32(middle.x, box.x, box.x + box.width - 1),
                         clamp32(middle.y, box.y, box.y + box.height - 1)};
    const int32_t front = wave_front(wave);
    if (vec_length(vec_sub(nearest, middle)) > front) {
        return false;
    }
    const int32_t spread = front <= BARK_ALL_ROUND ? HEADINGS / 2 : wave_spread(wave);
    const Box reached = box_grown(box, wave_depth(wave) / 2, wave_depth(wave) / 2);
    for (int32_t turn = -spread; turn <= spread; turn++) {
        if (box_contains(reached,
                         point_on(wave, wave->heading + turn, front - wave_depth(wave) / 2))) {
            return true;
        }
    }
    return false;
}

static bool is_on_field(const Wave *wave, const Level *level) {
    const int32_t rear = wave_front(wave) - wave_depth(wave);
    for (int32_t turn = -wave_spread(wave); turn <= wave_spread(wave); turn++) {
        if (box_contains(level_field(level), point_on(wave, wave->heading + turn, rear))) {
            return true;
        }
    }
    return wave_front(wave) <= BARK_ALL_ROUND + wave_depth(wave);
}

void waves_advance(Wave *pool, int32_t size, const Level *level) {
    for (Wave *wave = pool; wave < pool + size; wave++) {
        if (wave->steps_left > 0 && --wave->steps_left > 0 && !is_on_field(wave, level)) {
            wave->steps_left = 0;
        }
    }
}
