#include "view/particles.h"

static const struct {
    Height height;
    int32_t most;
    float life;    // seconds
    float drag;    // the rate at which it slows
    float gravity; // pixels a second, each second
} KINDS[EFFECT_COUNT] = {
    [EFFECT_DUST] = {BELOW_ANIMALS, 140, 0.5F, 4, -20},
    [EFFECT_RIPPLE] = {BELOW_ANIMALS, 8, 1.2F, 0, 0},
    [EFFECT_BUTTERFLY] = {ABOVE_ANIMALS, 5, 2.2F, 0, -3},
    [EFFECT_BUMP] = {ABOVE_ANIMALS, MAX_DOGS, 0.3F, 0, 0},
    [EFFECT_STARTLE] = {ABOVE_ANIMALS, 10, 0.45F, 1, 0},
    [EFFECT_BLEAT] = {ABOVE_ANIMALS, 4, 0.9F, 1, -6},
    [EFFECT_HEART] = {ABOVE_ANIMALS, 16, 0.9F, 3, -10},
    [EFFECT_SPARKLE] = {ABOVE_ANIMALS, 60, 0.55F, 5, 0},
    [EFFECT_RED_CONFETTI] = {ABOVE_ANIMALS, 90, 1.8F, 2.6F, 80},
    [EFFECT_GOLD_CONFETTI] = {ABOVE_ANIMALS, 90, 2.0F, 2.8F, 70},
    [EFFECT_BLUE_CONFETTI] = {ABOVE_ANIMALS, 90, 1.6F, 2.4F, 80},
    [EFFECT_PINK_CONFETTI] = {ABOVE_ANIMALS, 90, 1.9F, 3.0F, 70},
};

void particles_add(Particles *particles, Effect effect, Point position, Point velocity) {
    if (particles->count < MAX_PARTICLES && particles->count_of[effect] < KINDS[effect].most) {
        particles->count_of[effect]++;
        particles->pool[particles->count++] = (Particle){effect, position, velocity, 0};
    }
}

void particles_advance(Particles *particles, float seconds) {
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        Particle particle = particles->pool[i];
        particle.age += seconds;
        if (particle.age >= KINDS[particle.effect].life) {
            particles->count_of[particle.effect]--;
            continue;
        }
        const float slowing = expf(-KINDS[particle.effect].drag * seconds);
        particle.velocity = point_times(particle.velocity, slowing);
        particle.velocity.y += KINDS[particle.effect].gravity * seconds;
        particle.position = point_plus(particle.position, particle.velocity, seconds);
        particles->pool[kept++] = particle;
    }
    particles->count = kept;
}

void particles_draw(const Particles *particles, Height height, const Sheet *sheet,
                    const Camera *camera) {
    const int32_t size = SPRITE_SIZE * camera->scale;
    for (int32_t i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->pool[i];
        if (KINDS[particle->effect].height == height) {
            const Vec screen = camera_to_screen(camera, particle->position);
            const float frame = particle->age / KINDS[particle->effect].life * SHEET_FRAMES;
            const Cell cell = {(int32_t)particle->effect, min32((int32_t)frame, SHEET_FRAMES - 1),
                               false};
            sheet_draw(sheet, cell, (SDL_Rect){screen.x, screen.y, size, size});
        }
    }
}
