#include "support/check.h"

#include <string.h>

#include "base/memory.h"
#include "studio.h"
#include "view/pixels/art_layout.h"
#include "view/pixels/picture.h"
#include "view/space/camera.h"

static const Vec SMALL = {320, 200}; // at a scale of 1
static const Micros FRAME = 20 * MILLISECOND;

static Box whole(Vec size) {
    return (Box){0, 0, size.x, size.y};
}

// Every output pixel is painted, and is the same as the rest of its world pixel.
static void assert_crisp(const Studio *studio) {
    const Point origin = field_view_to_screen(studio->view, (Point){0, 0});
    const int32_t scale = (int32_t)(field_view_to_screen(studio->view, (Point){1, 0}).x - origin.x);
    const Vec corner = {(int32_t)origin.x, (int32_t)origin.y};
    assert_true(scale > 1);
    for (int32_t y = 0; y < studio->surface->h; y++) {
        const int32_t top = max32(floor_divide(y - corner.y, scale) * scale + corner.y, 0);
        for (int32_t x = 0; x < studio->surface->w; x++) {
            const int32_t left = max32(floor_divide(x - corner.x, scale) * scale + corner.x, 0);
            const Colour pixel = studio_pixel(studio, x, y);
            assert_true(pixel != 0 && pixel == studio_pixel(studio, left, top));
        }
    }
}

static void odd_windows_are_filled_with_square_pixels(void **state) {
    (void)state;
    static const Vec windows[] = {{1001, 333}, {517, 877}, {37, 1703}};
    Scene scene = grass_scene(80, (Point){600, 500});
    scramble_ground(&scene.level, 1);
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        Studio studio = studio_open(windows[i]);
        studio_draw(&studio, &scene, 0);
        assert_crisp(&studio);
        studio_close(&studio);
    }
    grass_scene_release(&scene);
}

static void the_picture_does_not_depend_on_what_was_drawn_before(void **state) {
    (void)state;
    Scene scene = grass_scene(MAX_LEVEL_TILES, (Point){2000, 2000});
    Studio travelled = studio_open(SMALL);
    Studio fresh = studio_open(SMALL);
    studio_draw(&travelled, &scene, 0);
    scramble_ground(&scene.level, 2);
    for (int32_t leg = 0; leg <= 8; leg++) { // far enough to reuse every slot, and back
        scene.round++;
        scene.dogs[0].figure.position.x = (float)(2000 + 512 * (leg % 4));
        studio_draw(&travelled, &scene, 0);
        if (leg == 0 || leg == 8) {
            studio_draw(&fresh, &scene, 0);
            assert_int_equal(count_differences(&travelled, &fresh, whole(SMALL)), 0);
        }
    }
    studio_close(&travelled);
    studio_close(&fresh);
    grass_scene_release(&scene);
}

static void views_of_one_window_keep_to_their_viewports(void **state) {
    (void)state;
    Scene scene = grass_scene(MAX_LEVEL_TILES, (Point){0, 2000});
    scramble_ground(&scene.level, 3);
    Studio shared = studio_open((Vec){2 * SMALL.x, SMALL.y});
    FieldView *views[] = {field_view_create_beside(shared.view), shared.view};
    for (int32_t i = 1; i >= 0; i--) {
        scene.dogs[0].figure.position.x = (float)(2000 + 1088 * i); // these want the same slots
        SDL_RenderSetViewport(shared.renderer, &(SDL_Rect){i * SMALL.x, 0, SMALL.x, SMALL.y});
        field_view_draw(views[i], &scene, 0);
    }
    SDL_RenderFlush(shared.renderer);
    for (int32_t i = 0; i < 2; i++) {
        scene.dogs[0].figure.position.x = (float)(2000 + 1088 * i);
        Studio alone = studio_open(SMALL);
        studio_draw(&alone, &scene, 0);
        for (int32_t y = 0; y < SMALL.y; y++) {
            for (int32_t x = 0; x < SMALL.x; x++) {
                assert_int_equal(studio_pixel(&shared, i * SMALL.x + x, y),
                                 studio_pixel(&alone, x, y));
            }
        }
        studio_close(&alone);
    }
    field_view_destroy(views[0]);
    studio_close(&shared);
    grass_scene_release(&scene);
}

static void water_moves_while_nothing_else_does(void **state) {
    (void)state;
    Scene scene = grass_scene(40, (Point){300, 300});
    memset(scene.level.ground, GROUND_WATER, 40 * (size_t)40);
    Studio early = studio_open(SMALL);
    Studio late = studio_open(SMALL);
    studio_draw(&early, &scene, 0);
    studio_draw(&late, &scene, 100 * MILLISECOND); // too soon for a cloud to drift
    assert_true(count_differences(&early, &late, whole(SMALL)) > 100);
    studio_close(&early);
    studio_close(&late);
    grass_scene_release(&scene);
}

static void the_nearer_animal_is_in_front(void **state) {
    (void)state;
    Scene scene = grass_scene(40, (Point){300, 300});
    Studio alone = studio_open(SMALL);
    Studio together = studio_open(SMALL);
    studio_draw(&alone, &scene, 0);
    const Point dog = field_view_to_screen(alone.view, scene.dogs[0].figure.position);
    const Box flank = {(int32_t)dog.x + 8, (int32_t)dog.y + 7, 3, 3};

    scene.sheep_count = 1;
    scene.sheep[0].figure = (Figure){.position = {300, 299}, .stride = -1};
    studio_draw(&together, &scene, 0);
    assert_int_equal(count_differences(&alone, &together, flank), 0);
    scene.sheep[0].figure.position.y = 301;
    studio_draw(&together, &scene, 0);
    assert_int_equal(count_differences(&alone, &together, flank), flank.width * flank.height);
    studio_close(&alone);
    studio_close(&together);
    grass_scene_release(&scene);
}

static void every_event_shows_and_then_fades(void **state) {
    (void)state;
    Scene scene = grass_scene(40, (Point){300, 300});
    Studio quiet = studio_open(SMALL);
    Studio eventful = studio_open(SMALL);
    Micros now = 0;
    for (int32_t turn = 0; turn < RULES_COUNT * (EVENT_WON + 1); turn++) {
        scene.round++; // before any birds come
        scene.level.rules = (Rules)(turn % RULES_COUNT);
        scene.events[0] = (SceneEvent){(SceneEventKind)(turn / RULES_COUNT), 0, {300, 300}, 0};
        for (int32_t frame = 0; frame < 66; frame++) {
            now += frame < 6 ? FRAME : 5 * FRAME;
            scene.event_count = frame == 0;
            studio_draw(&eventful, &scene, now);
            if (frame == 5 || frame == 65) {
                studio_draw(&quiet, &scene, now);
                assert_int_equal(count_differences(&quiet, &eventful, whole(SMALL)) > 0,
                                 frame == 5);
            }
        }
    }
    studio_close(&quiet);
    studio_close(&eventful);
    grass_scene_release(&scene);
}

static void the_largest_flock_can_stampede_past_every_edge(void **state) {
    (void)state;
    static const Vec window = {MAX_VIEW_WIDTH, MAX_VIEW_HEIGHT};
    Scene scene = grass_scene(100, (Point){800, 800});
    Studio empty = studio_open(window);
    Studio full = studio_open(window);
    studio_draw(&empty, &scene, 0);
    scene.sheep_count = MAX_SHEEP;
    for (int32_t id = 0; id < MAX_SHEEP; id++) {
        const Point position = {(float)(350 + id * 61 % 900), 560 + (float)id / 21};
        scene.sheep[id] = (SceneSheep){
            .figure = {position, {80, 0}, (Facing)(id % 4), GAIT_RUN, id}, .id = (uint16_t)id};
    }
    studio_draw(&full, &scene, 0);
    assert_true(count_differences(&empty, &full, (Box){0, 0, window.x, 1}) > window.x / 2);
    assert_true(count_differences(&empty, &full, (Box){0, window.y - 1, window.x, 1}) >
                window.x / 2);
    assert_true(count_differences(&empty, &full, (Box){0, 0, 1, window.y}) > window.y / 2);
    studio_close(&empty);
    studio_close(&full);
    grass_scene_release(&scene);
}

static void draw_portrait(Studio *studio, int32_t coat, Figure figure) {
    SDL_RenderClear(studio->renderer);
    field_view_draw_dog(studio->view, coat, &figure, (SDL_Rect){0, 0, SPRITE_SIZE, SPRITE_SIZE});
    SDL_RenderFlush(studio->renderer);
}

static void coats_differ_and_right_mirrors_left(void **state) {
    (void)state;
    static const Vec size = {SPRITE_SIZE, SPRITE_SIZE};
    static const Figure left = {.facing = FACING_LEFT, .stride = -1};
    Studio one = studio_open(size);
    Studio other = studio_open(size);
    for (int32_t coat = 0; coat < MAX_DOGS; coat++) {
        draw_portrait(&one, coat, left);
        for (int32_t earlier = 0; earlier < coat; earlier++) {
            draw_portrait(&other, earlier, left);
            assert_true(count_differences(&one, &other, whole(size)) >= 12);
        }
    }
    draw_portrait(&other, MAX_DOGS - 1, (Figure){.facing = FACING_RIGHT, .stride = -1});
    for (int32_t i = 0; i < size.x * size.y; i++) {
        assert_int_equal(studio_pixel(&one, i % size.x, i / size.x),
                         studio_pixel(&other, size.x - 1 - i % size.x, i / size.x));
    }
    studio_close(&one);
    studio_close(&other);
}

static void missing_or_misshapen_art_is_named(void **state) {
    (void)state;
    Problem problem;
    assert_null(picture_load("sprites/goat.png", SMALL, &problem));
    assert_non_null(strstr(problem.text, "cannot load"));
    assert_non_null(strstr(problem.text, "sprites/goat.png"));
    assert_null(picture_load("sprites/dog.png", (Vec){225, 15}, &problem));
    assert_non_null(strstr(problem.text, "dog.png is 225 x 1200 pixels, but must be 225 x 15"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_windows_are_filled_with_square_pixels),
        cmocka_unit_test(the_picture_does_not_depend_on_what_was_drawn_before),
        cmocka_unit_test(views_of_one_window_keep_to_their_viewports),
        cmocka_unit_test(water_moves_while_nothing_else_does),
        cmocka_unit_test(the_nearer_animal_is_in_front),
        cmocka_unit_test(every_event_shows_and_then_fades),
        cmocka_unit_test(the_largest_flock_can_stampede_past_every_edge),
        cmocka_unit_test(coats_differ_and_right_mirrors_left),
        cmocka_unit_test(missing_or_misshapen_art_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
