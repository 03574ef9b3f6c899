#include "support/check.h"

#include <stdlib.h>

#include "base/memory.h"
#include "studio.h"

// The window shows the whole field at a scale of 1, so a world pixel is a window pixel.
enum { TILES = 12, SIDE = TILES * TILE_SIZE };
static const Box WHOLE = {0, 0, SIDE, SIDE};
static const Point ASIDE = {170, 170};

// Two pictures of one scene, before and after a change.
typedef struct {
    Scene scene;
    Studio before, after;
} Pair;

static int open_pair(void **state) {
    Pair *pair = allocate(1, sizeof *pair);
    pair->scene = grass_scene(TILES, ASIDE);
    pair->before = studio_open((Vec){SIDE, SIDE});
    pair->after = studio_open((Vec){SIDE, SIDE});
    *state = pair;
    return 0;
}

static int close_pair(void **state) {
    Pair *pair = *state;
    studio_close(&pair->before);
    studio_close(&pair->after);
    grass_scene_release(&pair->scene);
    free(pair);
    return 0;
}

// The scene as it stands, after its events have had 0.3 s to unfold.
static void take(Studio *studio, Scene *scene) {
    scene->round++;
    for (int32_t frame = 0; frame < 4; frame++) {
        studio_draw(studio, scene, 100 * MILLISECOND * frame);
        scene->event_count = 0;
    }
}

static int32_t changed(Pair *pair, Box box) {
    take(&pair->after, &pair->scene);
    return count_differences(&pair->before, &pair->after, box);
}

static Box box_of(KindId kind, Vec at) {
    const int32_t stretch = kind_is(kind, KIND_STRETCHES) ? 3 : 1;
    return (Box){at.x, at.y, kind_of(kind)->size.x * stretch, kind_of(kind)->size.y * stretch};
}

static void add(Scene *scene, KindId kind, Vec at) {
    Level *level = &scene->level;
    if (kind_is(kind, KIND_SCENERY)) {
        level->props[level->prop_count++] = (Prop){kind, box_of(kind, at)};
        return;
    }
    scene->things[level->thing_count] =
        (SceneThing){{.position = {(float)at.x, (float)at.y}, .stride = -1},
                     THING_IDLE,
                     true,
                     kind == KIND_GATE ? 0.0F : 1.0F};
    level->things[level->thing_count++] = (Placement){kind, box_of(kind, at), .link = 1};
}

static void every_kind_fills_most_of_its_outline(void **state) {
    Pair *pair = *state;
    take(&pair->before, &pair->scene);
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        if (kind_is(kind, KIND_PROJECTILE)) {
            continue;
        }
        pair->scene.level.prop_count = pair->scene.level.thing_count = 0;
        add(&pair->scene, kind, (Vec){32, 32});
        for (int32_t i = 0; i < max32(kind_of(kind)->rectangle_count, 1); i++) {
            const Box part = kind_rectangle(kind, box_of(kind, (Vec){32, 32}), i);
            assert_true(changed(pair, part) * 4 > part.width * part.height * 3);
        }
    }
}

static void a_cave_hides_a_wolf_and_its_sheep_but_not_a_dog(void **state) {
    Pair *pair = *state;
    Scene *scene = &pair->scene;
    add(scene, KIND_CAVE, (Vec){32, 32});
    const Vec lair = cave_lair(scene->level.props[0].box);
    const Box inside = {lair.x, lair.y, SPRITE_SIZE, SPRITE_SIZE};
    take(&pair->before, scene);

    add(scene, KIND_WOLF, lair);
    scene->things[0].state = WOLF_ENTERING;
    scene->sheep[scene->sheep_count++] = (SceneSheep){scene->things[0].figure, .dragged = true};
    assert_int_equal(changed(pair, inside), 0);
    scene->dogs[0].figure = scene->things[0].figure;
    assert_true(changed(pair, inside) > 80);
}

static void a_cover_hides_other_dogs_and_thins_for_the_players(void **state) {
    static const KindId covers[] = {KIND_TREE, KIND_BRIDGE};
    static const Box beneath = {48, 48, SPRITE_SIZE, SPRITE_SIZE};
    Pair *pair = *state;
    Scene *scene = &pair->scene;
    for (size_t i = 0; i < COUNT_OF(covers); i++) {
        scene->level.prop_count = scene->own_dog = 0;
        scene->dogs[1] = (SceneDog){.figure = {.position = {48, 48}, .stride = -1}};
        add(scene, covers[i], (Vec){32, 32});
        take(&pair->before, scene);
        scene->dogs[1].present = true;
        assert_int_equal(changed(pair, beneath), 0);
        scene->own_dog = 1;
        assert_true(changed(pair, beneath) > 200);
    }
}

static void the_players_own_dog_has_a_pale_rim(void **state) {
    static const Box around = {39, 39, SPRITE_SIZE + 2, SPRITE_SIZE + 2};
    Pair *pair = *state;
    pair->scene.dogs[1] = (SceneDog){{.position = {40, 40}, .stride = -1}, true, .coat = 3};
    take(&pair->before, &pair->scene);
    pair->scene.own_dog = 1;
    assert_in_range(changed(pair, around), 30, 70);
}

static void snow_caps_a_boulder(void **state) {
    static const Box top = {44, 40, 8, 3};
    static const Box foot = {44, 50, 8, 3};
    Pair *pair = *state;
    add(&pair->scene, KIND_BOULDER, (Vec){32, 32});
    take(&pair->before, &pair->scene);
    pair->scene.level.mood.country = COUNTRY_WINTER;
    assert_int_equal(changed(pair, top), top.width * top.height);
    assert_true(changed(pair, foot) < foot.width);
}

static void a_line_joins_a_plate_to_its_own_gate_only(void **state) {
    static const Box between = {60, 40, 40, 30};
    Pair *pair = *state;
    take(&pair->before, &pair->scene);
    add(&pair->scene, KIND_PLATE, (Vec){16, 44});
    add(&pair->scene, KIND_GATE, (Vec){128, 32});
    assert_true(changed(pair, between) > 20);
    pair->scene.level.things[1].link = 2;
    assert_int_equal(changed(pair, between), 0);
}

static void every_bark_shows_on_a_wolf_or_a_bramble(void **state) {
    static const KindId kinds[] = {KIND_WOLF, KIND_BRAMBLE};
    Pair *pair = *state;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const int32_t most = kind_of(kinds[i])->hit_points;
        pair->scene.level.thing_count = 0;
        add(&pair->scene, kinds[i], (Vec){32, 32});
        for (int32_t left = most - 1; left > 0; left--) {
            take(&pair->before, &pair->scene);
            pair->scene.things[0].amount = (float)left / (float)most;
            assert_true(changed(pair, WHOLE) > 0);
        }
    }
}

static void howls_and_markers_show(void **state) {
    static const SceneEventKind kinds[] = {EVENT_HOWL, EVENT_SEIZED, EVENT_TAKEN, EVENT_MARK,
                                           EVENT_ORDER};
    Pair *pair = *state;
    add(&pair->scene, KIND_WOLF, (Vec){32, 32});
    take(&pair->before, &pair->scene);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        pair->scene.events[pair->scene.event_count++] = (SceneEvent){kinds[i], 0, {96, 96}, 0};
        assert_true(changed(pair, WHOLE) > 30);
    }
}

static void bunting_spans_a_folds_gateway_unless_it_has_a_gate(void **state) {
    static const Box overhead = {56, 66, 48, 16};
    Pair *pair = *state;
    Level *level = &pair->scene.level;
    for (int32_t x = 1; x < 9; x++) {
        level->ground[5 * TILES + x] = x < 3 || x > 6 ? GROUND_FENCE : GROUND_GRASS;
        level->ground[6 * TILES + x] = GROUND_FOLD;
    }
    add(&pair->scene, KIND_GATE, (Vec){48, 95});
    take(&pair->before, &pair->scene);
    level->things[0].box.y = 140;
    assert_true(changed(pair, overhead) > 100);
}

static void a_barking_dog_opens_its_mouth(void **state) {
    Pair *pair = *state;
    const Box dog = {(int32_t)ASIDE.x, (int32_t)ASIDE.y, SPRITE_SIZE, SPRITE_SIZE};
    studio_draw(&pair->before, &pair->scene, 0);
    pair->scene.events[pair->scene.event_count++] = (SceneEvent){EVENT_BARK, 0, {0, 0}, 0};
    studio_draw(&pair->after, &pair->scene, 0);
    assert_true(count_differences(&pair->before, &pair->after, dog) > 10);
}

static int32_t green_at(const Studio *studio, int32_t x, int32_t y) {
    return (int32_t)(studio_pixel(studio, x, y) >> 8 & 0xFF);
}

static void night_is_dark_except_by_a_dog_or_a_fold(void **state) {
    Pair *pair = *state;
    Level *level = &pair->scene.level;
    level->ground[TILES + 1] = level->ground[TILES + 2] = GROUND_FENCE;
    level->ground[1] = level->ground[2] = GROUND_FOLD;
    take(&pair->before, &pair->scene);
    level->night = true;
    take(&pair->after, &pair->scene);
    assert_true(green_at(&pair->after, 160, 20) * 10 < green_at(&pair->before, 160, 20) * 6);
    assert_true(green_at(&pair->after, 160, 175) * 10 > green_at(&pair->before, 160, 175) * 8);
    assert_true(green_at(&pair->after, 32, 42) * 10 > green_at(&pair->before, 32, 42) * 8);
}

static void black_sheep_have_another_outline(void **state) {
    Pair *pair = *state;
    const SDL_Rect where = {0, 0, SPRITE_SIZE, SPRITE_SIZE};
    for (Facing facing = FACING_RIGHT; facing <= FACING_UP; facing++) {
        const Figure figure = {.facing = facing, .stride = -1};
        SDL_FillRect(pair->before.surface, NULL, 0);
        SDL_FillRect(pair->after.surface, NULL, 0);
        field_view_draw_sheep(pair->before.view, &figure, where);
        field_view_draw_black_sheep(pair->after.view, &figure, where);
        SDL_RenderFlush(pair->before.renderer);
        SDL_RenderFlush(pair->after.renderer);
        int32_t beyond = 0;
        for (int32_t i = 0; i < where.w * where.h; i++) {
            beyond += studio_pixel(&pair->before, i % where.w, i / where.w) == 0 &&
                      studio_pixel(&pair->after, i % where.w, i / where.w) != 0;
        }
        assert_true(beyond >= 8);
    }
}

static void a_portrait_of_any_thing_is_sized_to_its_frame(void **state) {
    static const Box frame = {28, 28, 136, 136};
    Pair *pair = *state;
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        if (!kind_is(kind, KIND_PROJECTILE)) {
            SDL_FillRect(pair->after.surface, NULL, 0);
            field_view_draw_thing(pair->after.view, kind, &(Figure){.stride = -1},
                                  (SDL_Rect){frame.x, frame.y, frame.width, frame.height});
            SDL_RenderFlush(pair->after.renderer);
            const int32_t inside = count_differences(&pair->before, &pair->after, frame);
            assert_true(inside > 1500);
            assert_true(inside * 10 > count_differences(&pair->before, &pair->after, WHOLE) * 9);
        }
    }
}

#define PAIRED(test) cmocka_unit_test_setup_teardown(test, open_pair, close_pair)

static void a_bleat_shows_unless_it_would_hide_a_wolf(void **state) {
    static const SceneEvent bleat = {EVENT_BLEAT, .position = {96, 96}};
    Pair *pair = *state;
    add(&pair->scene, KIND_WOLF, (Vec){32, 32});
    take(&pair->before, &pair->scene);
    scene_add_event(&pair->scene, bleat);
    assert_true(changed(pair, WHOLE) > 30);

    pair->scene.things[0].figure.position = (Point){100, 82};
    take(&pair->before, &pair->scene);
    scene_add_event(&pair->scene, bleat);
    assert_int_equal(changed(pair, WHOLE), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PAIRED(every_kind_fills_most_of_its_outline),
        PAIRED(a_cave_hides_a_wolf_and_its_sheep_but_not_a_dog),
        PAIRED(a_cover_hides_other_dogs_and_thins_for_the_players),
        PAIRED(the_players_own_dog_has_a_pale_rim),
        PAIRED(snow_caps_a_boulder),
        PAIRED(a_line_joins_a_plate_to_its_own_gate_only),
        PAIRED(every_bark_shows_on_a_wolf_or_a_bramble),
        PAIRED(howls_and_markers_show),
        PAIRED(bunting_spans_a_folds_gateway_unless_it_has_a_gate),
        PAIRED(a_barking_dog_opens_its_mouth),
        PAIRED(night_is_dark_except_by_a_dog_or_a_fold),
        PAIRED(black_sheep_have_another_outline),
        PAIRED(a_portrait_of_any_thing_is_sized_to_its_frame),
        PAIRED(a_bleat_shows_unless_it_would_hide_a_wolf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
