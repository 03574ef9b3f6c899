// A server may send any level. Whatever it is like, it fills the window, and under the sanitizers
// its drawing must keep within bounds.
#include "support/check.h"

#include "base/memory.h"
#include "sim/random.h"
#include "studio.h"

static const Colour UNPAINTED = 0xFF00FF;

static void assert_fills(Studio *studio, const Scene *scene, Vec window, Micros now) {
    SDL_FillRect(studio->surface, NULL, UNPAINTED);
    SDL_RenderSetViewport(studio->renderer, &(SDL_Rect){0, 0, window.x, window.y});
    studio_draw(studio, scene, now);
    int32_t gaps = 0;
    for (int32_t i = 0; i < window.x * window.y; i++) {
        gaps += studio_pixel(studio, i % window.x, i / window.x) == UNPAINTED;
    }
    assert_int_equal(gaps, 0);
}

static Point anywhere(const Level *level, Random *random) {
    const float x = (float)random_below(random, level_field(level).width * 4) / 4;
    return (Point){x, (float)random_below(random, level_field(level).height * 4) / 4};
}

// What stretches may cover the whole field, and the rest may hang over its edge.
static Box any_box(const Level *level, KindId kind, Random *random) {
    const Vec at = point_to_pixel(anywhere(level, random));
    if (!kind_is(kind, KIND_STRETCHES)) {
        const Vec size = kind_of(kind)->size;
        return (Box){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
    }
    const Vec tile = {at.x / TILE_SIZE / 2, at.y / TILE_SIZE / 2};
    const int32_t columns = 1 + random_below(random, level->width - tile.x);
    const int32_t rows = 1 + random_below(random, level->height - tile.y);
    return (Box){tile.x * TILE_SIZE, tile.y * TILE_SIZE, columns * TILE_SIZE, rows * TILE_SIZE};
}

static Figure any_figure(Point position, Random *random) {
    Figure figure = {position, .facing = (Facing)random_below(random, 4)};
    figure.gait = (Gait)random_below(random, GAIT_COUNT);
    figure.stride = random_below(random, 9) - 1;
    return figure;
}

static void add_kind(Scene *scene, KindId kind, Random *random) {
    Level *level = &scene->level;
    const Box box = any_box(level, kind, random);
    if (kind_is(kind, KIND_SCENERY)) {
        level->props[level->prop_count++] = (Prop){kind, box};
        return;
    }
    SceneThing *thing = &scene->things[level->thing_count];
    *thing = (SceneThing){any_figure((Point){(float)box.x, (float)box.y}, random), .visible = true};
    thing->state = (ThingState)random_below(random, THING_STATES);
    thing->amount = (float)random_below(random, 3) / 2;
    level->things[level->thing_count++] =
        (Placement){kind, box, .facing = thing->figure.facing, .link = 1};
}

// One of everything, with every event.
static Scene odd_scene(Vec tiles, Random *random) {
    Scene scene = grass_scene(max32(tiles.x, tiles.y), (Point){0, 0});
    Level *level = &scene.level;
    level->width = tiles.x;
    level->height = tiles.y;
    level->black_sheep = 1;
    scramble_ground(level, random_below(random, INT16_MAX));
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        if (!kind_is(kind, KIND_PROJECTILE)) {
            add_kind(&scene, kind, random);
        }
    }
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        scene.dogs[k] = (SceneDog){any_figure(anywhere(level, random), random), true, .coat = k};
        scene.sheep[scene.sheep_count++] = (SceneSheep){any_figure(anywhere(level, random), random),
                                                        (uint16_t)k, k % 2, k % 3, k % 5 == 0};
    }
    for (SceneEventKind kind = 0; kind <= EVENT_TAKEN; kind++) {
        const int32_t who = random_below(random, level->thing_count);
        scene_add_event(&scene, (SceneEvent){kind, who, anywhere(level, random), 0});
    }
    return scene;
}

static void any_country_sky_and_weather_go_together(void **state) {
    (void)state;
    static const Vec window = {67, 45};
    Random random = random_seeded(1);
    Scene scene = odd_scene((Vec){14, 9}, &random);
    scene.event_count = 0;
    Studio studio = studio_open(window);
    for (int32_t i = 0; i < COUNTRY_COUNT * SKY_COUNT * WEATHER_COUNT; i++) {
        const SkyId sky = (SkyId)(i / WEATHER_COUNT % SKY_COUNT);
        scene.level.night = sky == SKY_NIGHT;
        scene.level.mood = (Mood){(CountryId)(i / WEATHER_COUNT / SKY_COUNT), sky % SKY_NIGHT,
                                  (Weather)(i % WEATHER_COUNT)};
        scene.own_dog = i % MAX_DOGS;
        assert_fills(&studio, &scene, window, i * SECOND / 3);
    }
    studio_close(&studio);
    grass_scene_release(&scene);
}

static void any_shape_of_level_fills_any_shape_of_window(void **state) {
    (void)state;
    static const Vec levels[] = {{1, 1},
                                 {3, 2},
                                 {1, MAX_LEVEL_TILES},
                                 {MAX_LEVEL_TILES, 1},
                                 {MAX_LEVEL_TILES, MAX_LEVEL_TILES}};
    static const Vec windows[] = {{1, 1}, {3, 843}, {1729, 5}, {867, 9}, {163, 97}};
    Random random = random_seeded(2);
    Studio studio = studio_open((Vec){1729, 843});
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Scene scene = odd_scene(levels[i], &random);
        const Box field = level_field(&scene.level);
        scene.level.night = i % 2 == 0;
        for (size_t k = 0; k < 2 * COUNT_OF(windows); k++) {
            const Point far_corner = {(float)field.width, (float)field.height};
            scene.dogs[0].figure.position = k < COUNT_OF(windows) ? (Point){0, 0} : far_corner;
            scene.round++;
            assert_fills(&studio, &scene, windows[k % COUNT_OF(windows)], (Micros)k * SECOND);
        }
        grass_scene_release(&scene);
    }
    studio_close(&studio);
}

// Only the tiles in sight are drawn, and none of those may be missed.
static void a_bridge_as_large_as_the_level_hides_all_the_ground(void **state) {
    (void)state;
    static const Box window = {0, 0, 131, 77};
    Scene scene = grass_scene(MAX_LEVEL_TILES, (Point){4003, 4007});
    scene.level.props[scene.level.prop_count++] = (Prop){KIND_BRIDGE, level_field(&scene.level)};
    Studio grassy = studio_open((Vec){window.width, window.height});
    Studio mixed = studio_open((Vec){window.width, window.height});
    studio_draw(&grassy, &scene, 0);
    scramble_ground(&scene.level, 1);
    studio_draw(&mixed, &scene, 0);
    assert_int_equal(count_differences(&grassy, &mixed, window), 0);
    studio_close(&grassy);
    studio_close(&mixed);
    grass_scene_release(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_country_sky_and_weather_go_together),
        cmocka_unit_test(any_shape_of_level_fills_any_shape_of_window),
        cmocka_unit_test(a_bridge_as_large_as_the_level_hides_all_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
