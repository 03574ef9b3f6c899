#include "support/check.h"

#include "base/memory.h"
#include "sim/random.h"
#include "studio.h"
#include "view/space/camera.h"

static const float FRAME = 1.0F / 60;
static const Vec HD = {1280, 720};

static void run(Camera *camera, Scene *scene, Point velocity, float seconds) {
    Figure *dog = &scene->dogs[0].figure;
    dog->velocity = velocity;
    dog->position.x += velocity.x * seconds;
    dog->position.y += velocity.y * seconds;
    camera_follow(camera, scene, HD, seconds);
}

// From the dog's middle to the window's, in output pixels.
static Vec lead_of(const Camera *camera, const Scene *scene) {
    const Vec dog = camera_to_screen(camera, scene->dogs[0].figure.position);
    const int32_t half = SPRITE_SIZE * camera->scale / 2;
    return (Vec){HD.x / 2 - dog.x - half, HD.y / 2 - dog.y - half};
}

static void no_window_shows_more_than_the_server_sends(void **state) {
    (void)state;
    Scene scene = grass_scene(MAX_LEVEL_TILES, (Point){4000, 4000});
    for (int32_t width = 1; width < 5200; width += 37) {
        for (int32_t height = 1; height < 2900; height += 29) {
            Camera camera = {0};
            camera_follow(&camera, &scene, (Vec){width, height}, FRAME);
            assert_true(width <= MAX_VIEW_WIDTH * camera.scale);
            assert_true(height <= MAX_VIEW_HEIGHT * camera.scale);
        }
    }
    grass_scene_release(&scene);
}

static void a_small_field_fills_the_window_and_is_centred(void **state) {
    (void)state;
    static const Vec windows[] = {{1280, 720}, {1920, 1080}, {3840, 2160}, {601, 977}};
    Scene scene = grass_scene(12, (Point){16, 160});
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        Camera camera = {0};
        camera_follow(&camera, &scene, windows[i], FRAME);
        const Vec middle = camera_to_screen(&camera, (Point){96, 96});
        assert_true(abs32(middle.x - windows[i].x / 2) <= 1);
        assert_true(abs32(middle.y - windows[i].y / 2) <= 1);
        assert_true(192 * camera.scale > min32(windows[i].x, windows[i].y) * 9 / 10);
        const Vec inside_the_border = camera_to_screen(&camera, (Point){8, 8});
        assert_true(inside_the_border.x >= 0 && inside_the_border.y >= 0);
    }
    grass_scene_release(&scene);
}

static void it_stops_at_the_edges(void **state) {
    (void)state;
    Scene scene = grass_scene(100, (Point){0, 1585});
    Camera camera = {0};
    camera_follow(&camera, &scene, HD, FRAME);
    const Box sight = camera_sight(&camera);
    assert_int_equal(sight.x, 0);
    assert_int_equal(sight.y + sight.height, 1600);
    grass_scene_release(&scene);
}

static void a_steady_dog_is_led_and_holds_still_on_the_screen(void **state) {
    (void)state;
    static const Point velocity = {113.7F, -41.3F};
    Scene scene = grass_scene(MAX_LEVEL_TILES, (Point){1000, 4000});
    Camera camera = {0};
    for (int32_t frame = 0; frame < 300; frame++) {
        run(&camera, &scene, velocity, FRAME);
    }
    const Vec settled = lead_of(&camera, &scene);
    assert_true(settled.x > 20 && settled.y < -5);
    for (int32_t frame = 0; frame < 600; frame++) {
        run(&camera, &scene, velocity, FRAME);
        assert_true(vec_is_zero(vec_sub(lead_of(&camera, &scene), settled)));
    }
    grass_scene_release(&scene);
}

static void uneven_frames_do_not_shake_it(void **state) {
    (void)state;
    Scene scene = grass_scene(MAX_LEVEL_TILES, (Point){1000, 4000});
    Random random = random_seeded(2);
    Camera camera = {0};
    int32_t last = 0;
    for (int32_t frame = 0; frame < 900; frame++) {
        run(&camera, &scene, (Point){120, 0}, (float)(4 + random_below(&random, 40)) / 1000);
        const int32_t lead = lead_of(&camera, &scene).x;
        assert_true(frame < 200 || lead == last);
        last = lead;
    }
    grass_scene_release(&scene);
}

static void it_never_strays_far_from_a_darting_dog(void **state) {
    (void)state;
    Scene scene = grass_scene(MAX_LEVEL_TILES, (Point){4000, 4000});
    Random random = random_seeded(1);
    Camera camera = {0};
    for (int32_t dart = 0; dart < 60; dart++) {
        const Vec way = heading_vector(random_below(&random, HEADINGS));
        for (int32_t frames = random_below(&random, 120); frames > 0; frames--) {
            run(&camera, &scene, (Point){(float)way.x, (float)way.y}, FRAME);
            const Vec lead = lead_of(&camera, &scene);
            const int32_t limit = MAX_CAMERA_LEAD * camera.scale;
            assert_true(vec_dot(lead, lead) <= limit * limit);
        }
    }
    grass_scene_release(&scene);
}

static void it_frames_the_dog_or_a_small_field_clear_of_a_panel(void **state) {
    (void)state;
    Scene scene = grass_scene(100, (Point){800, 800});
    Camera camera = {.covered = {500, 0}};
    camera_follow(&camera, &scene, HD, FRAME);
    assert_int_equal(lead_of(&camera, &scene).x, 250);
    assert_true(vec_is_zero(vec_sub(camera.output, HD))); // it still paints under the panel
    grass_scene_release(&scene);

    scene = grass_scene(12, (Point){16, 160});
    camera = (Camera){.covered = {0, 500}};
    camera_follow(&camera, &scene, (Vec){720, 1100}, FRAME);
    assert_true(camera_to_screen(&camera, (Point){8, 8}).y >= 0);
    assert_true(camera_to_screen(&camera, (Point){184, 184}).y <= 600);
    grass_scene_release(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_window_shows_more_than_the_server_sends),
        cmocka_unit_test(a_small_field_fills_the_window_and_is_centred),
        cmocka_unit_test(it_stops_at_the_edges),
        cmocka_unit_test(a_steady_dog_is_led_and_holds_still_on_the_screen),
        cmocka_unit_test(uneven_frames_do_not_shake_it),
        cmocka_unit_test(it_never_strays_far_from_a_darting_dog),
        cmocka_unit_test(it_frames_the_dog_or_a_small_field_clear_of_a_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
