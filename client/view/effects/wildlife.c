#include "view/effects/emitters.h"

// Butterflies rise from flowers and fish from water. The night belongs to fireflies.
static void stir_ground(Effects *effects, const Level *level, Box sight) {
    const Vec spot = somewhere_in(effects, sight);
    const Vec tile = {floor_divide(spot.x, TILE_SIZE), floor_divide(spot.y, TILE_SIZE)};
    const Point at = {(float)(tile.x * TILE_SIZE), (float)(tile.y * TILE_SIZE)};
    if (!box_contains((Box){0, 0, level->width, level->height}, tile)) {
        return;
    }
    const Ground ground = level_ground(level, tile.x, tile.y);
    if ((ground == GROUND_FLOWERS && mood_is_mild(level->mood)) || level->night) {
        particles_add(&effects->particles, level->night ? EFFECT_FIREFLY : EFFECT_BUTTERFLY, at,
                      toward(random_below(&effects->random, HEADINGS), 9));
    } else if (ground == GROUND_WATER && level_ground(level, tile.x, tile.y - 1) == GROUND_WATER &&
               random_below(&effects->random, 4) == 0) {
        particles_add(&effects->particles, EFFECT_RIPPLE, at, STILL);
    }
}

// A few swallows cross the field now and then, over their shadows.
static void loose_swallows(Effects *effects, Box sight) {
    const float way = random_below(&effects->random, 2) == 0 ? 1 : -1;
    const Point middle = point_at(box_middle(sight));
    const Point lead = moved(middle, -way * ((float)sight.width / 2 + 2 * TILE_SIZE),
                             spread(effects, (float)sight.height / 3));
    const Point velocity = {way * 170, spread(effects, 30)};
    for (int32_t i = 0; i < 3; i++) {
        const Point at = moved(lead, -way * (float)i * 19, spread(effects, 16));
        particles_add(&effects->particles, EFFECT_SWALLOW, at, velocity);
        particles_add(&effects->particles, EFFECT_SWALLOW_SHADOW, moved(at, 16, 40), velocity);
    }
}

static void shed_leaf(Effects *effects, const Level *level, Box sight) {
    const Prop *prop = &level->props[random_below(&effects->random, level->prop_count)];
    if (prop->kind == KIND_TREE && boxes_overlap(prop->box, sight)) {
        particles_add(&effects->particles, EFFECT_LEAF,
                      sprite_round(point_at(somewhere_in(effects, prop->box))), (Point){45, 0});
    }
}

void emit_wildlife(Effects *effects, const Level *level, Box sight, float seconds) {
    if (now_and_then(effects, 14, seconds)) {
        stir_ground(effects, level, sight);
    }
    effects->birdless += seconds;
    if (mood_is_mild(level->mood) && !level->night && effects->birdless > 15 &&
        now_and_then(effects, 0.08F, seconds)) {
        effects->birdless = 0;
        loose_swallows(effects, sight);
    }
    if (level->mood.weather == WEATHER_FAIR &&
        now_and_then(effects, (float)level->prop_count / 4, seconds)) {
        shed_leaf(effects, level, sight);
    }
}
