#include "view/figures/opening.h"

#include "view/figures/animals.h"
#include "view/space/noise.h"
#include "view/space/salts.h"

enum { GREAT_FLOCK = 1000 };

static const float FARTHEST = 900; // pixels
static const float GLIDE_SECONDS = 3;
static const float HURRIED_SECONDS = 0.6F;

Opening opening_begin(const Scene *scene) {
    const Level *level = &scene->level;
    if (level->sheep_count < GREAT_FLOCK || scene->sheep_count == level->sheep_count ||
        level->flock_area_count == 0 || scene->phase > PHASE_HERDING || scene->elapsed > SECOND ||
        !scene->dogs[scene->own_dog].present) {
        return (Opening){0};
    }
    Box largest = {0};
    for (const Box *area = level->flock_areas; area < level->flock_areas + level->flock_area_count;
         area++) {
        largest = area->width * area->height > largest.width * largest.height ? *area : largest;
    }
    const Point way =
        point_minus(point_at(box_middle(largest)), scene->dogs[scene->own_dog].figure.position);
    return (Opening){point_times(way, FARTHEST / fmaxf(point_size(way), FARTHEST)), 1, 1, false};
}

static float gently(float share) {
    return share * share * (3 - 2 * share);
}

Point opening_advance(Opening *opening, const Scene *scene, Box sight, float seconds) {
    if (opening->leaning == 0) {
        return (Point){0, 0};
    }
    opening->dog_moved |= scene->dogs[scene->own_dog].figure.stride >= 0;
    const float pace = seconds / (opening->dog_moved ? HURRIED_SECONDS : GLIDE_SECONDS);
    opening->gliding = fmaxf(opening->gliding - pace, 0);
    opening->leaning = fmaxf(opening->leaning - (opening->dog_moved ? pace : 0), 0);
    const float quarter = (float)max32(min32(sight.width, sight.height) / 4, 1);
    const float lean = quarter / fmaxf(point_size(opening->way), quarter);
    return point_times(opening->way,
                       (1 - lean) * gently(opening->gliding) + lean * gently(opening->leaning));
}

// A box round the sheep that the scene has.
static SDL_FRect known_ground(const Scene *scene) {
    SDL_FRect known = {0};
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        const Point at = scene->sheep[i].figure.position;
        SDL_UnionFRect(&known, &(SDL_FRect){at.x - 6, at.y - 6, 12, 12}, &known);
    }
    return known;
}

static bool is_grazed(const Level *level, Vec pixel) {
    for (int32_t i = 0; i < level->flock_area_count; i++) {
        if (box_contains(level->flock_areas[i], pixel)) {
            return !ground_is_solid(ground_at(level, pixel));
        }
    }
    return false;
}

// The side of the square that each sheep has to itself.
static int32_t spacing_of(const Level *level) {
    float room = 0;
    for (int32_t i = 0; i < level->flock_area_count; i++) {
        room += (float)(level->flock_areas[i].width * level->flock_areas[i].height);
    }
    return max32((int32_t)lroundf(sqrtf(room / (float)level->sheep_count)), SPRITE_SIZE);
}

void opening_draw_flock(const Opening *opening, const Scene *scene, const Easel *easel) {
    if (opening->gliding == 0) {
        return;
    }
    const Level *level = &scene->level;
    const SDL_FRect known = known_ground(scene);
    const int32_t spacing = spacing_of(level);
    const Box squares =
        squares_under(box_grown(camera_sight(easel->camera), 2 * spacing, 2 * spacing), spacing);
    for (int32_t i = 0; i < squares.width * squares.height; i++) {
        const Vec square = box_cell(squares, i);
        const uint32_t bits = scatter(square.x, square.y, STAND_INS);
        const Vec jitter = {(int32_t)(bits >> 8) % spacing, (int32_t)(bits >> 20) % spacing};
        const Vec middle =
            vec_add((Vec){square.x * spacing + (square.y & 1) * spacing / 2, square.y * spacing},
                    vec_scale(jitter, 2, 3));
        const Point place = sprite_round(point_at(middle));
        if (is_grazed(level, middle) &&
            !SDL_PointInFRect(&(SDL_FPoint){place.x, place.y}, &known)) {
            const SceneSheep sheep = {
                {.facing = (Facing)(bits & 3), .gait = GAIT_REST, .stride = -1},
                (uint16_t)(bits >> 2),
                .black = (int32_t)(bits >> 4) % level->sheep_count < level->black_sheep};
            easel_put_animal(easel, SHEET_SHEEP, sheep_cell(&sheep, easel->now), place);
        }
    }
}
