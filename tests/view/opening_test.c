// How the camera opens a round with a great flock.
#include "support/check.h"

#include "studio.h"

static const Vec SIZE = {320, 200};
static const Point DOG = {1500, 400};
enum { FRAME = 100 * MILLISECOND };

static Scene great_flock(void) {
    Scene scene = grass_scene(200, DOG);
    scene.level.sheep_count = 5000;
    scene.level.flock_area_count = 1;
    scene.level.flock_areas[0] = (Box){500, 600, 2000, 1000};
    return scene;
}

// How far below the dog the middle of the window is, after so many frames.
static int32_t gaze_after(Studio *studio, const Scene *scene, int32_t frames) {
    for (Micros frame = 0; frame < frames; frame++) {
        studio_draw(studio, scene, frame * FRAME);
    }
    const SDL_FRect sight = field_view_sight(studio->view);
    return (int32_t)(sight.y + sight.h / 2 - DOG.y - SPRITE_SIZE / 2.0F);
}

static void it_glides_from_a_window_full_of_sheep_to_the_dog(void **state) {
    (void)state;
    Scene scene = great_flock();
    Studio studio = studio_open(SIZE);
    assert_in_range(gaze_after(&studio, &scene, 1), 690, 710);
    int32_t fleece = 0;
    for (int32_t i = 0; i < SIZE.x * SIZE.y; i++) {
        fleece += (studio_pixel(&studio, i % SIZE.x, i / SIZE.x) & 0xFF) > 0xC0;
    }
    assert_true(fleece > SIZE.x * SIZE.y / 20);
    assert_in_range(gaze_after(&studio, &scene, 35), 45, 55);
    studio_close(&studio);
    grass_scene_release(&scene);
}

static void moving_cuts_it_short(void **state) {
    (void)state;
    Scene scene = great_flock();
    scene.dogs[0].figure.stride = 0;
    Studio studio = studio_open(SIZE);
    assert_int_equal(gaze_after(&studio, &scene, 8), 0);
    studio_close(&studio);
    grass_scene_release(&scene);
}

static void a_latecomer_a_small_flock_and_a_calm_view_have_none(void **state) {
    (void)state;
    Studio studio = studio_open(SIZE);
    for (uint32_t i = 0; i < 3; i++) {
        Scene scene = great_flock();
        scene.round += i;
        scene.elapsed = i == 0 ? 5 * SECOND : 0;
        scene.level.sheep_count = i == 1 ? 200 : 5000;
        field_view_set_calm(studio.view, i == 2);
        assert_int_equal(gaze_after(&studio, &scene, 1), 0);
        grass_scene_release(&scene);
    }
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_glides_from_a_window_full_of_sheep_to_the_dog),
        cmocka_unit_test(moving_cuts_it_short),
        cmocka_unit_test(a_latecomer_a_small_flock_and_a_calm_view_have_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
