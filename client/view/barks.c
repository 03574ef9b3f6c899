#include "view/barks.h"

#include "sim/bark.h"
#include "view/palette.h"

enum {
    WAVE_REACH = WAVE_SPEED * WAVE_STEPS,
    RING_REACH = 52,
    CRESTS = 3,
    CREST_GAP = 7,
    MAX_ARC_PIXELS = 512,
};

static const float TURN = 6.2831853F;

typedef struct {
    float radius;
    float middle, spread; // radians
    int32_t weight;       // its thickness in pixels, halfway along
    float opacity;
} Arc;

void barks_add(Barks *barks, Point origin, uint8_t heading) {
    barks->pool[barks->next] = (Bark){origin, heading, 1};
    barks->next = (barks->next + 1) % MAX_BARKS;
}

void barks_advance(Barks *barks, float seconds) {
    for (int32_t i = 0; i < MAX_BARKS; i++) {
        Bark *bark = &barks->pool[i];
        bark->remaining = fmaxf(bark->remaining - seconds * STEPS_PER_SECOND / WAVE_STEPS, 0);
    }
}

// One pixel thick, in world pixels like the rest of the art.
static void draw_line(SDL_Renderer *renderer, const Camera *camera, Vec centre, Arc arc) {
    SDL_Rect pixels[MAX_ARC_PIXELS];
    int32_t count = 0;
    const int32_t steps = (int32_t)(arc.spread * arc.radius * 2);
    for (int32_t step = -steps; step < steps && count < MAX_ARC_PIXELS; step++) {
        const float angle = arc.middle + arc.spread * (float)step / (float)steps;
        const SDL_Rect pixel = {
            centre.x + (int32_t)lroundf(cosf(angle) * arc.radius) * camera->scale,
            centre.y + (int32_t)lroundf(sinf(angle) * arc.radius) * camera->scale, camera->scale,
            camera->scale};
        if (count == 0 || !SDL_RectEquals(&pixel, &pixels[count - 1])) {
            pixels[count++] = pixel;
        }
    }
    SDL_RenderFillRects(renderer, pixels, count);
}

// Inner lines are shorter, which tapers the arc to a crescent.
static void draw_arc(SDL_Renderer *renderer, const Camera *camera, Vec centre, Arc arc) {
    SDL_SetRenderDrawColor(renderer, (uint8_t)(WHITE >> 16), (uint8_t)(WHITE >> 8), (uint8_t)WHITE,
                           (uint8_t)(arc.opacity * SDL_ALPHA_OPAQUE));
    const float taper = arc.spread < TURN / 2 ? 0.7F : 1;
    for (int32_t line = 0; line < arc.weight; line++) {
        draw_line(renderer, camera, centre, arc);
        arc.radius--;
        arc.spread *= taper;
    }
}

static void draw_bark(const Bark *bark, Rules rules, SDL_Renderer *renderer, const Camera *camera) {
    const Vec centre = camera_to_screen(camera, point_minus(bark->origin, (Point){0.5F, 0.5F}));
    const float opacity = fminf(bark->remaining * 2, 0.9F);
    if (rules == RULES_CLASSIC) {
        const float radius = RING_REACH * (1 - bark->remaining * bark->remaining);
        draw_arc(renderer, camera, centre, (Arc){radius, 0, TURN / 2, 1, opacity});
        draw_arc(renderer, camera, centre, (Arc){radius - CREST_GAP, 0, TURN / 2, 1, opacity / 2});
        return;
    }
    Arc arc = {WAVE_REACH * (1 - bark->remaining), TURN * (float)bark->heading / HEADINGS,
               TURN * WAVE_SPREAD / HEADINGS, CRESTS, opacity};
    for (; arc.weight > 0; arc.weight--) {
        draw_arc(renderer, camera, centre, arc);
        arc.radius -= CREST_GAP;
        arc.spread *= 0.85F;
        arc.opacity *= 0.65F;
    }
}

void barks_draw(const Barks *barks, Rules rules, SDL_Renderer *renderer, const Camera *camera) {
    SDL_BlendMode before = SDL_BLENDMODE_NONE;
    SDL_GetRenderDrawBlendMode(renderer, &before);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    for (int32_t i = 0; i < MAX_BARKS; i++) {
        if (barks->pool[i].remaining > 0) {
            draw_bark(&barks->pool[i], rules, renderer, camera);
        }
    }
    SDL_SetRenderDrawBlendMode(renderer, before);
}
