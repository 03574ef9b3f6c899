// Each level has a look of its own, and things live in it.
#include "support/check.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/level_file.h"
#include "studio.h"
#include "view/figures/critters.h"

static void no_two_pasture_levels_share_a_mood(void **state) {
    (void)state;
    static const char *const names[] = {"meadow", "paddock", "downs", "stampede", "dawn", "orchard",
                                        "brook",  "thicket", "latch", "haylane",  "crag", "market",
                                        "locks",  "moor",    "banks", "drove"};
    Mood moods[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Level level;
        Problem problem;
        assert_true(level_load(names[i], &level, &problem));
        moods[i] = level_mood(&level);
        level_release(&level);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_true(moods[i].country != moods[earlier].country ||
                        moods[i].sky != moods[earlier].sky);
        }
    }
}

static void a_change_of_mood_leaves_no_trace(void **state) {
    (void)state;
    static const Mood moods[] = {
        {COUNTRY_WINTER, SKY_NOON, WEATHER_SNOW},   {COUNTRY_MARSH, SKY_OVERCAST, WEATHER_RAIN},
        {COUNTRY_TOWN, SKY_NOON, WEATHER_FAIR},     {COUNTRY_HAYFIELD, SKY_GOLDEN, WEATHER_FAIR},
        {COUNTRY_SUMMER, SKY_SUNSET, WEATHER_FAIR}, {COUNTRY_AUTUMN, SKY_GOLDEN, WEATHER_LEAVES}};
    static const Box whole = {0, 0, 200, 160};
    Scene scene = grass_scene(40, (Point){300, 300});
    scramble_ground(&scene.level, 5);
    scene.level.props[scene.level.prop_count++] = (Prop){KIND_TREE, {230, 250, 48, 64}};
    Studio plain = studio_open((Vec){whole.width, whole.height});
    Studio changing = studio_open((Vec){whole.width, whole.height});
    studio_draw(&plain, &scene, 0);
    for (size_t i = 0; i < COUNT_OF(moods); i++) {
        scene.level.mood = moods[i];
        studio_draw(&changing, &scene, 0);
        assert_true(count_differences(&plain, &changing, whole) > whole.width * whole.height / 4);
    }
    scene.level.mood = (Mood){0};
    scene.round++;
    studio_draw(&changing, &scene, 0);
    assert_int_equal(count_differences(&plain, &changing, whole), 0);
    studio_close(&plain);
    studio_close(&changing);
    grass_scene_release(&scene);
}

static void sparrows_flee_a_trotting_dog_but_not_a_creeping_one(void **state) {
    (void)state;
    static const Box sight = {400, 400, MAX_VIEW_WIDTH, MAX_VIEW_HEIGHT};
    Scene scene = grass_scene(120, (Point){0, 0});
    Critters critters = {0};
    critters_update(&critters, &scene, sight, 0);
    size_t i = 0;
    while (critters.residents[i].kind != CRITTER_SPARROW) {
        assert_true(++i < COUNT_OF(critters.residents));
    }
    const Resident *sparrows = &critters.residents[i];
    Figure *dog = &scene.dogs[0].figure;
    *dog = (Figure){moved(point_at(sparrows->home), 30, 0), .gait = GAIT_CREEP};
    critters_update(&critters, &scene, sight, 2);
    assert_true(sparrows->away == 0);
    dog->gait = GAIT_WALK;
    critters_update(&critters, &scene, sight, 2);
    assert_true(sparrows->away == 1);
    dog->position = (Point){0, 0};
    critters_update(&critters, &scene, sight, 10);
    assert_true(sparrows->away == 0);
    grass_scene_release(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_pasture_levels_share_a_mood),
        cmocka_unit_test(a_change_of_mood_leaves_no_trace),
        cmocka_unit_test(sparrows_flee_a_trotting_dog_but_not_a_creeping_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
