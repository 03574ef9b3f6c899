#include "herder/classic_forecast.h"

#include "herder/sight.h"
#include "sim/placement.h"

enum {
    FIRST_GUESS = 14,
    MAX_GUESS = 44, // the most fear with the least flocking
    GUESS_STEP = 2,
    MAX_GUESS_ERROR = 16,
    USUAL_FLOCKING = 150,
    PENNED_HANDICAP = 64, // pixels: a loose sheep matters more than a penned one that is nearer
};

static bool is_seen(const SheepSprite *sprite, Box view) {
    return (sprite->look & LOOK_UNSEEN) == 0 && box_contains(view, sheep_spot(sprite));
}

static void stand_dogs(World *world, const Frame *frame) {
    world->present = frame->present;
    for (int32_t k = 0; k < MAX_CLASSIC_DOGS; k++) {
        world->dogs[k].position = vec_to_subpixels((Vec){frame->dogs[k].x, frame->dogs[k].y});
    }
}

Knowledge knowledge_make(const Level *level, const Terrain *terrain, int32_t dog) {
    Knowledge knowledge = {.level = level, .terrain = terrain, .dog = dog};
    for (int32_t id = 0; id < MAX_CLASSIC_SHEEP; id++) {
        knowledge.fears[id] = FIRST_GUESS;
    }
    return knowledge;
}

// Whether that much fear would have taken sheep `i` to where the frame shows it.
static bool explains(Forecast before, const Frame *frame, int32_t i, int32_t fear) {
    Sheep *sheep = &before.sheep[i];
    sheep->fear = (int16_t)max32(fear, 0);
    stand_dogs(&before.world, frame); // they move before the sheep do
    classic_move_sheep(forecast_world(&before), sheep, &before.flock);
    return vec_is_zero(
        vec_sub(vec_to_pixels(sheep->position), sheep_spot(&frame->sheep[before.ids[i]])));
}

static int32_t correction(const Forecast *before, const Frame *frame, int32_t i, int32_t guess) {
    if (explains(*before, frame, i, guess)) {
        return 0;
    }
    for (int32_t error = 1; error <= MAX_GUESS_ERROR; error *= 2) {
        const int32_t way =
            explains(*before, frame, i, guess + error) - explains(*before, frame, i, guess - error);
        if (way != 0) {
            return way * min32(error, GUESS_STEP);
        }
    }
    return 0;
}

void knowledge_learn(Knowledge *knowledge, const Forecast *before, Vec self, const Frame *frame) {
    const Box view = view_round(knowledge->level, self, VIEW_WIDTH);
    for (int32_t i = 0; i < before->world.sheep_count; i++) {
        const SheepSprite *sprite = &frame->sheep[before->ids[i]];
        const Vec moved = vec_sub(sheep_spot(sprite), vec_to_pixels(before->sheep[i].position));
        int16_t *guess = &knowledge->fears[before->ids[i]];
        if (is_seen(sprite, view) && vec_dot(moved, moved) == 1) {
            *guess = (int16_t)clamp32(*guess + correction(before, frame, i, *guess), 1, MAX_GUESS);
        }
    }
}

// Fills in `ids`, nearest first, and the flock.
static void pick_sheep(Forecast *forecast, Vec self, const Frame *frame) {
    const Box view = view_round(forecast->world.level, self, VIEW_WIDTH);
    int32_t distances[FORECAST_SHEEP];
    for (int32_t id = 0; id < frame->sheep_count; id++) {
        const SheepSprite *sprite = &frame->sheep[id];
        if (!is_seen(sprite, view)) {
            continue;
        }
        const int32_t distance = vec_length(vec_sub(sheep_spot(sprite), self)) +
                                 ((sprite->look & LOOK_PENNED) != 0 ? PENNED_HANDICAP : 0);
        int32_t at = min32(forecast->flock.count++, FORECAST_SHEEP);
        forecast->flock.sum = vec_add(forecast->flock.sum, sheep_spot(sprite));
        for (; at > 0 && distances[at - 1] > distance; at--) {
            if (at < FORECAST_SHEEP) {
                distances[at] = distances[at - 1];
                forecast->ids[at] = forecast->ids[at - 1];
            }
        }
        if (at < FORECAST_SHEEP) {
            distances[at] = distance;
            forecast->ids[at] = id;
        }
    }
    forecast->world.sheep_count = min32(forecast->flock.count, FORECAST_SHEEP);
}

static Vec nearest_crowd(const Overview *overview, Vec self) {
    Vec nearest = self;
    int32_t least = INT32_MAX;
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            const Vec middle =
                vec_scale((Vec){2 * column + 1, 2 * row + 1}, overview->cell_size, 2);
            if (overview->crowd[row][column] != 0 && vec_length(vec_sub(middle, self)) < least) {
                nearest = middle;
                least = vec_length(vec_sub(middle, self));
            }
        }
    }
    return nearest;
}

Forecast forecast_make(const Knowledge *knowledge, Vec self, const Frame *frame) {
    Forecast forecast = {.world = {.level = knowledge->level, .terrain = knowledge->terrain},
                         .dog = knowledge->dog};
    World *world = forecast_world(&forecast);
    pick_sheep(&forecast, self, frame);
    for (int32_t i = 0; i < world->sheep_count; i++) {
        const SheepSprite *sprite = &frame->sheep[forecast.ids[i]];
        world->sheep[i] = (Sheep){.position = vec_to_subpixels(sheep_spot(sprite)),
                                  .fear = knowledge->fears[forecast.ids[i]],
                                  .flocking = USUAL_FLOCKING,
                                  .penned = (int16_t)((sprite->look & LOOK_PENNED) != 0)};
        world->penned += world->sheep[i].penned;
    }
    stand_dogs(world, frame);
    // An old frame may show a sheep where the dog now stands, and then neither could move.
    world->dogs[forecast.dog].position = vec_to_subpixels(place_late_dog(world, self));
    world->present |= dog_set_of(forecast.dog);
    if (world_won(world)) {
        forecast.stray = nearest_crowd(&frame->overview, self);
    }
    world->sheep = NULL; // it would dangle in the copy that is returned
    return forecast;
}

void forecast_beat(Forecast *forecast, Vec run) {
    World *world = forecast_world(forecast);
    Dog *dog = &world->dogs[forecast->dog];
    dog->position = vec_add(dog->position, vec_to_subpixels(run));
    for (int32_t i = 0; i < world->sheep_count; i++) {
        classic_move_sheep(world, &world->sheep[i], &forecast->flock);
    }
}
