#include "view/effects/particles.h"

// What lives longer than this many seconds repeats its frames, and faces the way that it goes.
static const float LONGEST_SHOW = 4;

static const struct {
    DrawLayer layer; // those on the HUD's shine by their own light
    int32_t most;
    float life;    // seconds
    float drag;    // the rate at which it slows
    float gravity; // pixels a second, each second
} KINDS[EFFECT_COUNT] = {
    [EFFECT_DUST] = {LAYER_GROUND, 140, 0.5F, 4, -20},
    [EFFECT_RIPPLE] = {LAYER_GROUND, 8, 1.2F, 0, 0},
    [EFFECT_BUTTERFLY] = {LAYER_HUD, 5, 2.2F, 0, -3},
    [EFFECT_BUMP] = {LAYER_HUD, MAX_DOGS, 0.3F, 0, 0},
    [EFFECT_STARTLE] = {LAYER_HUD, 10, 0.45F, 1, 0},
    [EFFECT_BLEAT] = {LAYER_HUD, 4, 0.9F, 1, -6},
    [EFFECT_HEART] = {LAYER_HUD, 28, 0.9F, 3, -10},
    [EFFECT_SPARKLE] = {LAYER_HUD, 60, 0.55F, 5, 0},
    [EFFECT_RED_CONFETTI] = {LAYER_HUD, 150, 1.8F, 2.6F, 80},
    [EFFECT_GOLD_CONFETTI] = {LAYER_HUD, 150, 2.0F, 2.8F, 70},
    [EFFECT_BLUE_CONFETTI] = {LAYER_HUD, 150, 1.6F, 2.4F, 80},
    [EFFECT_PINK_CONFETTI] = {LAYER_HUD, 150, 1.9F, 3.0F, 70},
    [EFFECT_SPLASH] = {LAYER_ANIMALS, 40, 0.4F, 0, 0},
    [EFFECT_SPLAT] = {LAYER_ANIMALS, 40, 0.35F, 0, 380},
    [EFFECT_LEAF] = {LAYER_OVER_ANIMALS, 50, 1.6F, 3, 34},
    [EFFECT_THORN] = {LAYER_OVER_ANIMALS, 60, 0.55F, 2, 200},
    [EFFECT_CHAFF] = {LAYER_ANIMALS, 40, 1.1F, 3, 50},
    [EFFECT_WOOL] = {LAYER_OVER_ANIMALS, 30, 1.1F, 4, 20},
    [EFFECT_SWEAT] = {LAYER_HUD, 16, 0.4F, 0, 260},
    [EFFECT_ALARM] = {LAYER_HUD, 16, 1.0F, 4, 0},
    [EFFECT_HEARTBREAK] = {LAYER_HUD, 8, 1.8F, 1.5F, 0},
    [EFFECT_FIREFLY] = {LAYER_HUD, 40, 3.2F, 0, -2},
    [EFFECT_PAWPRINT] = {LAYER_GROUND, 200, 4, 0, 0},
    [EFFECT_SWALLOW] = {LAYER_PROJECTILES, 5, 9, 0, 0},
    [EFFECT_SWALLOW_SHADOW] = {LAYER_GROUND, 5, 9, 0, 0},
};

void particles_add(Particles *particles, Effect effect, Point position, Point velocity) {
    if (particles->count < MAX_PARTICLES && particles->count_of[effect] < KINDS[effect].most) {
        particles->count_of[effect]++;
        particles->pool[particles->count++] = (Particle){effect, position, velocity, 0};
    }
}

void particles_remove(Particles *particles, Effect effect, Box area) {
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        const Particle particle = particles->pool[i];
        if (particle.effect == effect && box_contains(area, sprite_middle(particle.position))) {
            particles->count_of[effect]--;
        } else {
            particles->pool[kept++] = particle;
        }
    }
    particles->count = kept;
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

void particles_draw(const Particles *particles, DrawLayer layer, const Easel *easel) {
    for (int32_t i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->pool[i];
        if (KINDS[particle->effect].layer == layer) {
            const float period =
                KINDS[particle->effect].life > LONGEST_SHOW ? 1 : KINDS[particle->effect].life;
            const float frame = fmodf(particle->age / period, 1) * SHEET_FRAMES;
            const Cell cell = {(int32_t)particle->effect, min32((int32_t)frame, SHEET_FRAMES - 1),
                               period < KINDS[particle->effect].life && particle->velocity.x > 0};
            easel_put_lit(easel, SHEET_EFFECTS, cell, particle->position,
                          layer == LAYER_HUD
                              ? PLAIN_LIGHT
                              : easel_light(easel, SHEET_EFFECTS, particle->position));
        }
    }
}
