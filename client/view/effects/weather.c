#include "view/effects/weather.h"

#include "view/space/noise.h"

enum { LONGEST_FALL = 96 }; // pixels

// One falls in each square of a grid, and then another from somewhere else in it.
typedef struct {
    Effect effect;
    int32_t square; // pixels
    Micros life;
    Point fall;
    float sway;
    float airborne; // the share of its life; it spends the rest where it lands
} Shower;

static const Shower SHOWERS[WEATHER_COUNT] = {
    [WEATHER_RAIN] = {EFFECT_RAIN, 28, 480 * MILLISECOND, {22, 88}, 0, 0.6F},
    [WEATHER_SNOW] = {EFFECT_SNOW, 40, 3600 * MILLISECOND, {44, 80}, 5, 1},
    [WEATHER_PETALS] = {EFFECT_PETAL, 84, 3200 * MILLISECOND, {90, 44}, 6, 0.9F},
    [WEATHER_LEAVES] = {EFFECT_DEAD_LEAF, 96, 3400 * MILLISECOND, {84, 60}, 8, 0.85F},
    [WEATHER_SEEDS] = {EFFECT_SEED, 120, 4200 * MILLISECOND, {90, 6}, 5, 1},
};

static void draw_drop(const Shower *shower, Vec square, const Easel *easel) {
    const uint32_t character = scatter(square.x, square.y, 0);
    const uint64_t time = (uint64_t)easel->now + character;
    const uint32_t bits = scatter(square.x, square.y, (uint32_t)(time / (uint64_t)shower->life));
    const float age = (float)(time % (uint64_t)shower->life) / (float)shower->life;
    const float fallen = fminf(age / shower->airborne, 1);
    const Vec start = {square.x * shower->square + (int32_t)(bits & 0xFFF) % shower->square,
                       square.y * shower->square + (int32_t)(bits >> 20) % shower->square};
    const float swing = shower->sway * sinf(fallen * 9 + (float)(bits >> 12 & 7));
    const Point place = moved(point_plus(point_at(start), shower->fall, fallen), swing, swing / 2);
    easel_put(easel, SHEET_EFFECTS,
              (Cell){(int32_t)shower->effect,
                     min32((int32_t)(age * SHEET_FRAMES), SHEET_FRAMES - 1), false},
              place);
}

void weather_draw(Weather weather, const Easel *easel) {
    const Shower *shower = &SHOWERS[weather];
    if (weather == WEATHER_FAIR) {
        return;
    }
    const Box sight = box_grown(camera_sight(easel->camera), SPRITE_SIZE, SPRITE_SIZE);
    const Box squares =
        squares_under((Box){sight.x - LONGEST_FALL, sight.y - LONGEST_FALL,
                            sight.width + LONGEST_FALL, sight.height + LONGEST_FALL},
                      shower->square);
    for (int32_t i = 0; i < squares.width * squares.height; i++) {
        draw_drop(shower, box_cell(squares, i), easel);
    }
}
