// What reduced motion does to the picture.
#include "studio.h"
#include "support/check.h"

static const Vec SIZE = {320, 200};
enum { FRAME = 50 * MILLISECOND, FRAMES = 30 };

// How many pixels have changed after a while, in a field with every ground, trees, lanterns and
// rain.
static int32_t stirring(bool calm) {
    Scene scene = grass_scene(80, (Point){600, 500});
    scramble_ground(&scene.level, 1);
    scene.dogs[0].present = false;
    scene.level.mood = (Mood){COUNTRY_SUMMER, SKY_SUNSET, WEATHER_RAIN};
    for (int32_t x = 500; x < 750; x += 50) {
        scene.level.props[scene.level.prop_count++] = (Prop){KIND_TREE, {x, 600, 48, 64}};
    }
    Studio first = studio_open(SIZE);
    Studio later = studio_open(SIZE);
    field_view_set_calm(first.view, calm);
    field_view_set_calm(later.view, calm);
    studio_draw(&first, &scene, 0);
    for (Micros frame = 0; frame < FRAMES; frame++) {
        studio_draw(&later, &scene, frame * FRAME);
    }
    const int32_t changed = count_differences(&first, &later, (Box){0, 0, SIZE.x, SIZE.y});
    studio_close(&first);
    studio_close(&later);
    grass_scene_release(&scene);
    return changed;
}

// How far a running dog has drifted across the window.
static int32_t drift(bool calm) {
    Scene scene = grass_scene(80, (Point){400, 500});
    Figure *dog = &scene.dogs[0].figure;
    dog->velocity = (Point){120, 0};
    Studio studio = studio_open(SIZE);
    field_view_set_calm(studio.view, calm);
    studio_draw(&studio, &scene, 0);
    const float before = field_view_to_screen(studio.view, dog->position).x;
    for (Micros frame = 1; frame < FRAMES; frame++) {
        dog->position.x += 6;
        studio_draw(&studio, &scene, frame * FRAME);
    }
    const float after = field_view_to_screen(studio.view, dog->position).x;
    studio_close(&studio);
    grass_scene_release(&scene);
    return (int32_t)(after - before);
}

static void a_calm_field_stands_still(void **state) {
    (void)state;
    assert_true(stirring(false) > 100);
    assert_int_equal(stirring(true), 0);
}

static void a_calm_camera_stays_on_the_dog(void **state) {
    (void)state;
    assert_int_not_equal(drift(false), 0);
    assert_int_equal(drift(true), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_calm_field_stands_still),
        cmocka_unit_test(a_calm_camera_stays_on_the_dog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
