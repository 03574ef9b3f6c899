#include "view/figures/animals.h"

#include "view/space/noise.h"

enum {
    WAG_FRAME = 110 * MILLISECOND,
    CHEW_FRAME = 260 * MILLISECOND,
    SKIP_FRAME = 90 * MILLISECOND,
    BREATH_FRAME = 600 * MILLISECOND,
    BARK_TIME = 200 * MILLISECOND,
    LOOP_FRAME = 60 * MILLISECOND,
    DEPTHS = MAX_VIEW_HEIGHT + SPRITE_SIZE + 1, // rows of world pixels where a sprite can show
};

Cell figure_cell(int32_t row, const Figure *figure, int32_t stride) {
    return (Cell){row, sheet_frame(figure->facing, stride), figure->facing == FACING_RIGHT};
}

Cell dog_cell(int32_t coat, const Figure *figure, Micros now) {
    static const int32_t rows[GAIT_COUNT] = {[GAIT_STAND] = DOG_TROTS,
                                             [GAIT_REST] = DOG_SITS,
                                             [GAIT_WALK] = DOG_TROTS,
                                             [GAIT_RUN] = DOG_SPRINTS,
                                             [GAIT_CREEP] = DOG_CREEPS};
    const int32_t wag = (beat_at(now, WAG_FRAME, RUNNING_FRAMES) + coat) % RUNNING_FRAMES;
    return figure_cell(coat % MAX_DOGS * DOG_ROWS + rows[figure->gait], figure,
                       figure->gait == GAIT_REST ? wag : figure->stride);
}

// A grazing sheep crops for a while, then lifts its head, each in its own time.
static int32_t grazing_stride(uint32_t character, Micros now) {
    const int32_t beat = beat_at(now + character, CHEW_FRAME, 14 + (int32_t)(character % 11));
    return beat < 3 ? -1 : beat;
}

Cell sheep_cell(const SceneSheep *sheep, Micros now) {
    const Figure *figure = &sheep->figure;
    const uint32_t character = scatter(sheep->id, 0, 0);
    const uint32_t breed =
        sheep->black ? WHITE_BREEDS + character % BLACK_BREEDS : character % WHITE_BREEDS;
    const int32_t first_row = (int32_t)breed * SHEEP_ROWS;
    if (figure->gait == GAIT_REST && sheep->penned && (character >> 8) % 3 != 0) {
        return figure_cell(first_row + SHEEP_LIES, figure,
                           beat_at(now + character, BREATH_FRAME, RUNNING_FRAMES));
    }
    if (figure->gait == GAIT_REST) {
        return figure_cell(first_row + SHEEP_GRAZES, figure, grazing_stride(character, now));
    }
    return figure_cell(first_row + (figure->gait == GAIT_RUN ? SHEEP_RUNS : SHEEP_WALKS), figure,
                       figure->stride);
}

// Once the round is won the sheep take turns to skip, and the dogs sit and wag.
static Figure skipping(Figure sheep, int32_t id, Micros now) {
    const int32_t beat = beat_at(now + scatter(id, 1, 0), SKIP_FRAME, 5 * RUNNING_FRAMES);
    sheep.gait = beat < 2 * RUNNING_FRAMES ? GAIT_RUN : GAIT_STAND;
    sheep.stride = sheep.gait == GAIT_RUN ? beat : -1;
    return sheep;
}

static Figure wagging(Figure dog) {
    dog.gait = dog.stride < 0 ? GAIT_REST : dog.gait;
    return dog;
}

static Standee standee(const Scene *scene, Point place, SheetId sheet, Cell cell) {
    return (Standee){place, sheet, cell, ground_underfoot(&scene->level, place) == GROUND_FORD,
                     false};
}

static bool shows(const Camera *camera, const Figure *figure) {
    return camera_shows_sprite(camera, camera_to_screen(camera, figure->position));
}

static Cell cell_in_play(const Animals *animals, const Scene *scene, int32_t index, Micros now) {
    const SceneDog *dog = &scene->dogs[index];
    const Figure figure =
        scene->phase == PHASE_WON || dog->dazed ? wagging(dog->figure) : dog->figure;
    return now < animals->barking_until[index]
               ? figure_cell(dog->coat % MAX_DOGS * DOG_ROWS + DOG_BARKS, &figure, figure.stride)
               : dog_cell(dog->coat, &figure, dog->dazed ? 0 : now);
}

static int32_t gather(Animals *animals, const Scene *scene, const Easel *easel) {
    const bool won = scene->phase == PHASE_WON;
    int32_t count = 0;
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        SceneSheep sheep = scene->sheep[i];
        if (!sheep.dragged && shows(easel->camera, &sheep.figure)) {
            sheep.figure = won ? skipping(sheep.figure, sheep.id, easel->now) : sheep.figure;
            animals->standees[count++] =
                standee(scene, sheep.figure.position, SHEET_SHEEP, sheep_cell(&sheep, easel->now));
        }
    }
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const SceneDog *dog = &scene->dogs[k];
        if (dog->present && shows(easel->camera, &dog->figure)) {
            animals->standees[count] = standee(scene, dog->figure.position, SHEET_DOG,
                                               cell_in_play(animals, scene, k, easel->now));
            animals->standees[count++].dazed = dog->dazed;
        }
    }
    return count;
}

// Measured on the world's own rows, so that the camera's movement never reorders two animals.
static int32_t depth_of(const Standee *standee, int32_t top_row) {
    return clamp32((int32_t)standee->place.y - top_row, 0, DEPTHS - 1);
}

// A counting sort: it is linear, and keeps animals at one depth in a steady order.
static void sort_by_depth(Animals *animals, int32_t count, const Camera *camera) {
    const int32_t top_row = camera_sight(camera).y - SPRITE_SIZE;
    int32_t starts[DEPTHS + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        starts[depth_of(&animals->standees[i], top_row) + 1]++;
    }
    for (int32_t depth = 1; depth < DEPTHS; depth++) {
        starts[depth] += starts[depth - 1];
    }
    for (int32_t i = 0; i < count; i++) {
        animals->order[starts[depth_of(&animals->standees[i], top_row)]++] = (uint16_t)i;
    }
}

static void draw_standee(const Standee *standee, const Easel *easel) {
    easel_put_animal(easel, standee->sheet, standee->cell, standee->place);
    if (standee->wading) {
        const Cell wake = {EFFECT_WAKE, beat_at(easel->now, LOOP_FRAME, SHEET_FRAMES), false};
        easel_put(easel, SHEET_EFFECTS, wake, standee->place);
    }
    if (standee->dazed) {
        const Cell stars = {EFFECT_DAZE, beat_at(easel->now, LOOP_FRAME / 2, SHEET_FRAMES), false};
        easel_put_lit(easel, SHEET_EFFECTS, stars, moved(standee->place, 0, -9), PLAIN_LIGHT);
    }
}

void animals_draw(Animals *animals, const Scene *scene, const Easel *easel) {
    for (int32_t i = 0; i < scene->event_count; i++) {
        if (scene->events[i].kind == EVENT_BARK) {
            animals->barking_until[scene->events[i].who] = easel->now + BARK_TIME;
        }
    }
    const int32_t count = gather(animals, scene, easel);
    sort_by_depth(animals, count, easel->camera);
    for (int32_t i = 0; i < count; i++) {
        draw_standee(&animals->standees[animals->order[i]], easel);
    }
}

void animals_draw_rim(const Animals *animals, const Scene *scene, const Easel *easel) {
    const SceneDog *own = &scene->dogs[scene->own_dog];
    if (own->present) {
        Cell cell = cell_in_play(animals, scene, scene->own_dog, easel->now);
        cell.row %= DOG_ROWS;
        easel_put_lit(easel, SHEET_RIM, cell, own->figure.position, PLAIN_LIGHT);
    }
}

// They kick all the way.
void animals_draw_dragged(const Scene *scene, const Easel *easel) {
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        if (scene->sheep[i].dragged) {
            SceneSheep sheep = scene->sheep[i];
            sheep.figure.gait = GAIT_RUN;
            sheep.figure.stride = beat_at(easel->now, LOOP_FRAME, RUNNING_FRAMES);
            easel_put_animal(easel, SHEET_SHEEP, sheep_cell(&sheep, easel->now),
                             sheep.figure.position);
        }
    }
}
