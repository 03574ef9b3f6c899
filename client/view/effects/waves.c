#include "view/effects/waves.h"

#include "base/memory.h"
#include "sim/bark.h"

enum {
    WAVE_REACH = WAVE_SPEED * WAVE_STEPS,
    HOWL_REACH = HOWL_SPEED * HOWL_STEPS,
    RING_REACH = 52,
    CRESTS = 3,
    CREST_GAP = 7,
};

typedef struct {
    float radius;
    float middle, spread; // radians
    float quaver;         // how far the line wavers in and out
    Colour colour;
} Arc;

void waves_add(Waves *waves, KindId kind, Point origin, uint8_t heading) {
    waves->pool[waves->next] = (WaveFront){kind, origin, heading, 1};
    waves->next = (waves->next + 1) % MAX_WAVES;
}

void waves_age(Waves *waves, float seconds) {
    for (int32_t i = 0; i < MAX_WAVES; i++) {
        WaveFront *wave = &waves->pool[i];
        const float steps = (float)kind_of(wave->kind)->frames;
        wave->remaining = fmaxf(wave->remaining - seconds * STEPS_PER_SECOND / steps, 0);
    }
}

// One pixel thick, in world pixels like the rest of the art.
static void draw_arc(const Easel *easel, Point origin, Arc arc) {
    const Point centre = moved(origin, -0.5F, -0.5F);
    const int32_t steps = (int32_t)(arc.spread * arc.radius * 2);
    Vec last = {INT16_MAX, 0};
    for (int32_t step = -steps; step < steps; step++) {
        const float angle = arc.middle + arc.spread * (float)step / (float)steps;
        const float radius = arc.radius + arc.quaver * sinf(angle * 28);
        const Vec pixel = point_to_pixel((Point){cosf(angle) * radius, sinf(angle) * radius});
        if (!vec_is_zero(vec_sub(pixel, last))) {
            easel_fill(easel, centre, (Box){pixel.x, pixel.y, 1, 1}, arc.colour);
        }
        last = pixel;
    }
}

void wave_draw_ring(const Easel *easel, Point centre, float radius, Colour colour) {
    draw_arc(easel, centre, (Arc){radius, 0, TURN / 2, 0, colour});
}

// Each crest is a crescent: its inner lines are shorter.
static void draw_bark(const WaveFront *wave, float opacity, const Easel *easel) {
    Arc crest = {.radius = WAVE_REACH * (1 - wave->remaining),
                 .middle = TURN * (float)wave->heading / HEADINGS,
                 .spread = TURN * WAVE_SPREAD / HEADINGS};
    for (int32_t weight = CRESTS; weight > 0; weight--) {
        // A dark edge shows it against snow and sheep.
        draw_arc(easel, wave->origin,
                 (Arc){crest.radius + 1, crest.middle, crest.spread, 0,
                       TRANSLUCENT(SHADE, opacity / 3)});
        crest.colour = TRANSLUCENT(WHITE, opacity);
        Arc line = crest;
        for (int32_t i = 0; i < weight; i++) {
            draw_arc(easel, wave->origin, line);
            line.radius--;
            line.spread *= 0.7F;
        }
        crest.radius -= CREST_GAP;
        crest.spread *= 0.85F;
        opacity *= 0.65F;
    }
}

// Dark and wavering, so that it is never taken for a bark.
static void draw_howl(const WaveFront *wave, float opacity, const Easel *easel) {
    static const struct {
        float behind, opacity;
        Colour colour;
    } lines[] = {{0, 1, THORN_0},    {1, 1, VIOLET},      {2, 1, WHITE},     {3, 0.8F, VIOLET},
                 {12, 0.7F, VIOLET}, {13, 0.5F, THORN_0}, {24, 0.4F, VIOLET}};
    const float radius = HOWL_REACH * (1 - wave->remaining);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        draw_arc(easel, wave->origin,
                 (Arc){radius - lines[i].behind, 0, TURN / 2, radius / 60,
                       TRANSLUCENT(lines[i].colour, opacity * lines[i].opacity)});
    }
}

void waves_draw(const Waves *waves, Rules rules, const Easel *easel) {
    for (const WaveFront *wave = waves->pool; wave < waves->pool + MAX_WAVES; wave++) {
        if (wave->remaining <= 0) {
            continue;
        }
        const float opacity = fminf(wave->remaining * 2, 0.9F) * SDL_ALPHA_OPAQUE;
        if (wave->kind == KIND_HOWL) {
            draw_howl(wave, opacity, easel);
        } else if (rules == RULES_PASTURE) {
            draw_bark(wave, opacity, easel);
        } else {
            const float radius = RING_REACH * (1 - wave->remaining * wave->remaining);
            wave_draw_ring(easel, wave->origin, radius, TRANSLUCENT(WHITE, opacity));
            wave_draw_ring(easel, wave->origin, radius - CREST_GAP,
                           TRANSLUCENT(WHITE, opacity / 2));
        }
    }
}
