// Times frames at 1280 x 720 with SDL's software renderer, presenting excluded. A barking dog
// sprints across the largest field, thick with scenery, amid 1,500 running sheep that are all in
// view.
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "benches.h"
#include "sim/random.h"
#include "studio.h"

enum { SHEEP = 1500, FRAMES = 1200, BARK_EVERY = 36, DOG_SPEED = 180 };

static void pose(Scene *scene, SDL_FRect sight, int32_t frame) {
    Figure *dog = &scene->dogs[0].figure;
    *dog = (Figure){{dog->position.x + (float)DOG_SPEED / TICKS_PER_SECOND, dog->position.y},
                    {DOG_SPEED, 0},
                    FACING_RIGHT,
                    GAIT_RUN,
                    frame / 4};
    scene->events[0] = (SceneEvent){EVENT_BARK, 0, dog->position, 0};
    scene->event_count = frame % BARK_EVERY == 0;

    Random random = random_seeded(1);
    scene->sheep_count = SHEEP;
    for (int32_t id = 0; id < SHEEP; id++) {
        const float x = sight.x + (float)random_below(&random, VIEW_WIDTH - SPRITE_SIZE);
        const float y = sight.y + (float)random_below(&random, VIEW_HEIGHT - SPRITE_SIZE);
        const Facing facing = (Facing)random_below(&random, 4);
        scene->sheep[id] = (SceneSheep){
            .figure = {{x, y}, {80, 0}, facing, GAIT_RUN, id + frame / 6}, .id = (uint16_t)id};
    }
}

static double milliseconds_since(int64_t start) {
    return (double)(os_cpu_nanos() - start) / 1e6;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_frames(Studio *studio, Scene *scene, const char *label) {
    double times[FRAMES];
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        pose(scene, field_view_sight(studio->view), frame);
        const int64_t start = os_cpu_nanos();
        studio_draw(studio, scene, (frame + 1) * SECOND / TICKS_PER_SECOND);
        times[frame] = milliseconds_since(start);
    }
    qsort(times, FRAMES, sizeof times[0], compare);
    printf("%-36s %6.2f ms, and %.2f at the 99th percentile\n", label, times[FRAMES / 2],
           times[FRAMES * 99 / 100]);
}

// About a dozen are in view at a time.
static void plant_trees(Level *level, Point start) {
    const Vec size = kind_of(KIND_TREE)->size;
    level->prop_count = MAX_PROPS;
    for (int32_t i = 0; i < MAX_PROPS; i++) {
        const Vec at = vec_add(point_to_pixel(start), (Vec){i * 53, i * 97 % 300 - 180});
        level->props[i] = (Prop){KIND_TREE, {at.x, at.y, size.x, size.y}};
    }
}

void bench_frame(void) {
    Scene scene = grass_scene(MAX_LEVEL_TILES, (Point){1000, 4000});
    scramble_ground(&scene.level, 1);

    int64_t start = os_cpu_nanos();
    Studio studio = studio_open((Vec){1280, 720});
    printf("%-36s %6.2f ms\n", "Loading the art", milliseconds_since(start));
    start = os_cpu_nanos();
    studio_draw(&studio, &scene, 0);
    printf("%-36s %6.2f ms\n", "First picture of a 512 x 512 level", milliseconds_since(start));

    time_frames(&studio, &scene, "Frame with 1,500 sheep");
    plant_trees(&scene.level, scene.dogs[0].figure.position);
    scene.level.night = true;
    time_frames(&studio, &scene, "The same among trees at night");

    studio_close(&studio);
    grass_scene_release(&scene);
}
