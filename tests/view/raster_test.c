// The field looks the same whether the processor or a renderer draws it.
#include "support/check.h"

#include <stdlib.h>

#include "base/memory.h"
#include "studio.h"
#include "view/easel/land.h"

static const Vec SIZE = {211, 157};

// Ground, and sprites and boxes that hang over every edge.
static void draw(const Scene *scene, const Easel *easel) {
    land_draw(&scene->level, easel);
    const Box sight = camera_sight(easel->camera);
    for (int32_t i = 0; i < 9; i++) {
        const Vec spot = box_cell((Box){0, 0, 3, 3}, i);
        const Vec pixel = {sight.x + spot.x * sight.width / 2, sight.y + spot.y * sight.height / 2};
        const Point place = moved(point_at(pixel), -7.3F, -6.6F);
        const Cell cell = {i, 5, i % 2 == 0};
        easel_put(easel, SHEET_DOG, cell, place);
        easel_put_animal(easel, SHEET_SHEEP, cell, moved(place, 3, 2));
        easel_put_lit(easel, SHEET_DOG, cell, moved(place, -4, 1), faded(PLAIN_LIGHT, 0.5F));
        easel_fill(easel, place, (Box){2, 2, 9, 9}, TRANSLUCENT(RED, 90));
    }
}

static void take(Studio *studio, const Scene *scene, int32_t scale, bool on_raster) {
    Problem problem;
    Art *art = art_load(studio->renderer, &problem);
    Lighting *lighting = allocate(1, sizeof *lighting);
    const Camera camera = {SIZE, scale, .corner = {300 * scale + 1, 200 * scale + 1}};
    art_adopt(art, country_of(COUNTRY_AUTUMN));
    lighting_update(lighting, sky_of(SKY_SUNSET), &art->veils, scene, camera_sight(&camera),
                    SECOND);

    if (on_raster) {
        assert_true(raster_begin(&art->raster, studio->renderer, SIZE));
    }
    draw(scene, &(Easel){art, &camera, on_raster ? &art->raster : NULL, lighting, 0, SECOND});
    if (on_raster) {
        raster_show(&art->raster, studio->renderer);
    }
    SDL_RenderFlush(studio->renderer);
    free(lighting);
    art_release(art);
}

static int32_t count_unlike(const Studio *a, const Studio *b) {
    enum { ROUNDING = 8 };
    int32_t count = 0;
    for (int32_t i = 0; i < SIZE.x * SIZE.y * 3; i++) {
        const Vec at = box_cell((Box){0, 0, SIZE.x, SIZE.y}, i / 3);
        count += abs32((int32_t)(studio_pixel(a, at.x, at.y) >> i % 3 * 8 & 0xFF) -
                       (int32_t)(studio_pixel(b, at.x, at.y) >> i % 3 * 8 & 0xFF)) > ROUNDING;
    }
    return count;
}

static void the_raster_matches_the_renderer(void **state) {
    (void)state;
    Scene scene = grass_scene(60, (Point){0, 0});
    scramble_ground(&scene.level, 4);
    Studio raster = studio_open(SIZE);
    Studio renderer = studio_open(SIZE);
    for (int32_t scale = 1; scale <= 5; scale++) {
        take(&raster, &scene, scale, true);
        take(&renderer, &scene, scale, false);
        assert_int_equal(count_unlike(&raster, &renderer), 0);
    }
    studio_close(&raster);
    studio_close(&renderer);
    grass_scene_release(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_raster_matches_the_renderer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
