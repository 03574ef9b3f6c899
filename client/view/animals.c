#include "view/animals.h"

#include "view/art_layout.h"
#include "view/noise.h"

enum {
    WAG_FRAME = 110 * MILLISECOND,
    CHEW_FRAME = 260 * MILLISECOND,
    SKIP_FRAME = 90 * MILLISECOND,
    DEPTHS = MAX_VIEW_HEIGHT + SPRITE_SIZE + 1, // rows of world pixels where a sprite can show
};

static Cell cell_of(int32_t row, const Figure *figure, int32_t stride) {
    return (Cell){row, sheet_frame(figure->facing, stride), figure->facing == FACING_RIGHT};
}

Cell dog_cell(int32_t coat, const Figure *figure, Micros now) {
    static const int32_t rows[GAIT_COUNT] = {[GAIT_STAND] = DOG_TROTS,
                                             [GAIT_REST] = DOG_SITS,
                                             [GAIT_WALK] = DOG_TROTS,
                                             [GAIT_RUN] = DOG_SPRINTS,
                                             [GAIT_CREEP] = DOG_CREEPS};
    const int32_t wag = (int32_t)((uint64_t)(now / WAG_FRAME + coat) % RUNNING_FRAMES);
    return cell_of(coat % MAX_DOGS * DOG_ROWS + rows[figure->gait], figure,
                   figure->gait == GAIT_REST ? wag : figure->stride);
}

// A grazing sheep crops for a while, then lifts its head, each in its own time.
static int32_t grazing_stride(uint32_t character, Micros now) {
    const uint64_t beat = (uint64_t)(now + character) / CHEW_FRAME % (14 + character % 11);
    return beat < 3 ? -1 : (int32_t)beat;
}

Cell sheep_cell(int32_t id, const Figure *figure, Micros now) {
    const uint32_t character = scatter(id, 0, 0);
    const int32_t first_row = (int32_t)(character % SHEEP_BREEDS) * SHEEP_ROWS;
    if (figure->gait == GAIT_REST) {
        return cell_of(first_row + SHEEP_GRAZES, figure, grazing_stride(character, now));
    }
    return cell_of(first_row + (figure->gait == GAIT_RUN ? SHEEP_RUNS : SHEEP_WALKS), figure,
                   figure->stride);
}

// Once the round is won the sheep take turns to skip, and the dogs sit and wag.
static Figure skipping(Figure sheep, int32_t id, Micros now) {
    const uint64_t beat =
        ((uint64_t)now + scatter(id, 1, 0)) / SKIP_FRAME % (5 * (uint64_t)RUNNING_FRAMES);
    sheep.gait = beat < 2 * (uint64_t)RUNNING_FRAMES ? GAIT_RUN : GAIT_STAND;
    sheep.stride = sheep.gait == GAIT_RUN ? (int32_t)beat : -1;
    return sheep;
}

static Figure wagging(Figure dog) {
    dog.gait = dog.stride < 0 ? GAIT_REST : dog.gait;
    return dog;
}

static int32_t gather(Animals *animals, const Art *art, const Scene *scene, const Camera *camera,
                      Micros now) {
    const bool won = scene->phase == PHASE_WON;
    int32_t count = 0;
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        const SceneSheep *sheep = &scene->sheep[i];
        const Vec screen = camera_to_screen(camera, sheep->figure.position);
        if (camera_shows_sprite(camera, screen)) {
            const Figure figure = won ? skipping(sheep->figure, sheep->id, now) : sheep->figure;
            animals->standees[count++] =
                (Standee){screen, &art->sheep, sheep_cell(sheep->id, &figure, now)};
        }
    }
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const SceneDog *dog = &scene->dogs[k];
        const Vec screen = camera_to_screen(camera, dog->figure.position);
        if (dog->present && camera_shows_sprite(camera, screen)) {
            const Figure figure = won ? wagging(dog->figure) : dog->figure;
            animals->standees[count++] = (Standee){screen, &art->dogs, dog_cell(k, &figure, now)};
        }
    }
    return count;
}

// Measured on the world's own rows, so that the camera's movement never reorders two animals.
static int32_t depth_of(const Standee *standee, const Camera *camera, int32_t top_row) {
    return floor_divide(standee->screen.y + camera->corner.y, camera->scale) - top_row;
}

// A counting sort: it is linear, and keeps animals at one depth in a steady order.
static void sort_by_depth(Animals *animals, int32_t count, const Camera *camera) {
    const int32_t top_row = camera_sight(camera).y - SPRITE_SIZE;
    int32_t starts[DEPTHS + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        starts[depth_of(&animals->standees[i], camera, top_row) + 1]++;
    }
    for (int32_t depth = 1; depth < DEPTHS; depth++) {
        starts[depth] += starts[depth - 1];
    }
    for (int32_t i = 0; i < count; i++) {
        animals->order[starts[depth_of(&animals->standees[i], camera, top_row)]++] = (uint16_t)i;
    }
}

void animals_draw(Animals *animals, Art *art, const Scene *scene, const Camera *camera,
                  Micros now) {
    const int32_t count = gather(animals, art, scene, camera, now);
    sort_by_depth(animals, count, camera);
    sheet_prepare(&art->sheep, camera->scale);
    const int32_t size = SPRITE_SIZE * camera->scale;
    for (int32_t i = 0; i < count; i++) {
        const Standee *standee = &animals->standees[animals->order[i]];
        sheet_draw(standee->sheet, standee->cell,
                   (SDL_Rect){standee->screen.x, standee->screen.y, size, size});
    }
}
