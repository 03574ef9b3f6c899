// The HUD over scenes that are built to crowd it.
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "hud/bearings.h"
#include "hud/hud.h"
#include "hud/phrase.h"
#include "hud/prompter.h"
#include "hud/wording.h"
#include "level/level_file.h"
#include "support/check.h"

static Scene scene_on(const char *level) {
    Scene scene = {.round = 1, .phase = PHASE_HERDING, .stamina = 1};
    Problem problem;
    assert_true(level_load(level, &scene.level, &problem));
    scene.overview = overview_blank(&scene.level);
    return scene;
}

// Half of the dogs are in a scrum round the player's, and the rest are in a huddle far off.
static void crowd(Scene *scene) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        SceneDog *dog = &scene->dogs[k];
        *dog = (SceneDog){.present = true, .computer = k % 3 == 1, .figure.stride = -1};
        dog->figure.position = (Point){(float)(k < 8 ? 1500 + 9 * k : 2800), (float)(1200 - 4 * k)};
        snprintf(dog->name, sizeof dog->name, "%s",
                 k % 2 == 0 ? "Wolfeschlegelsteinhausen the Third" : "Шарик");
    }
    scene->overview.crowd[2][2] = scene->overview.crowd[30][12] = 3;
}

static void assert_tidy(const Overlay *overlay) {
    const Area window = area_inset(overlay->canvas->whole, -0.01F, -0.01F);
    for (int32_t i = 0; i < overlay->claim_count; i++) {
        const Area claim = overlay->claims[i];
        assert_true(SDL_PointInFRect(&(SDL_FPoint){claim.x, claim.y}, &window));
        assert_true(SDL_PointInFRect(&(SDL_FPoint){claim.x + claim.w, claim.y + claim.h}, &window));
        for (int32_t j = 0; j < i; j++) {
            assert_false(SDL_HasIntersectionF(&claim, &overlay->claims[j]));
        }
    }
}

// Returns how many things the HUD found room for.
static int32_t draw_tidily(const Scene *scene, SDL_Point size, HudFacts facts) {
    facts.bindings = bindings_usual();
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Problem problem;
    Canvas canvas;
    assert_true(canvas_open(&canvas, renderer, &problem));
    FieldView *view = field_view_create(renderer, &problem);
    field_view_draw(view, scene, 0);
    Hud hud = {0};
    facts.pane_count = max32(facts.pane_count, 1);
    const Pane panes[] = {
        {view, scene, .area = area_column(canvas.whole, 0, facts.pane_count, 0)},
        {view, scene, area_column(canvas.whole, 1, 2, 0), .scheme = SCHEME_SECOND_KEYS}};
    facts.panes = panes;
    Overlay overlay;
    for (facts.now = 0; facts.now <= 2 * SECOND; facts.now += 2 * SECOND) {
        overlay = (Overlay){.canvas = &canvas};
        hud_draw(&hud, &overlay, &facts);
        assert_tidy(&overlay);
    }
    hud_release(&hud);
    field_view_destroy(view);
    canvas_close(&canvas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return overlay.claim_count;
}

static void nothing_overlaps_or_leaves_the_window(void **state) {
    (void)state;
    static const SDL_Point sizes[] = {{640, 360}, {431, 307}, {427, 640}, {860, 360}};
    Scene scene = scene_on("stampede");
    crowd(&scene);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        scene.phase = i % 2 == 0 ? PHASE_COUNTDOWN : PHASE_HERDING;
        scene.elapsed = scene.phase == PHASE_HERDING ? 100 * SECOND : -SECOND;
        assert_true(draw_tidily(&scene, sizes[i],
                                (HudFacts){.figures = true, .link.struggling = true}) > 6);
    }
    level_release(&scene.level);
}

static void a_field_that_is_all_in_sight_has_no_minimap_or_markers(void **state) {
    (void)state;
    enum { COUNT_CLOCK_AND_HINTS = 3 };
    Scene scene = scene_on("classic");
    scene.elapsed = SECOND;
    scene.dogs[0] = (SceneDog){.present = true, .figure.position = {142, 142}};
    scene.overview.crowd[0][0] = 1;
    assert_int_equal(draw_tidily(&scene, (SDL_Point){640, 360}, (HudFacts){0}),
                     COUNT_CLOCK_AND_HINTS);
    level_release(&scene.level);
}

static int32_t count_parts(const Scene *scene, HudFacts facts) {
    return draw_tidily(scene, (SDL_Point){640, 360}, facts);
}

static void names_keep_clear_of_a_call_or_an_order(void **state) {
    (void)state;
    Scene scene = scene_on("classic");
    scene.elapsed = SECOND;
    scene.dogs[0] = (SceneDog){.present = true, .name = "Ada", .figure.position = {96, 80}};
    scene.dogs[1] = (SceneDog){.present = true, .name = "Bo", .figure.position = {32, 48}};
    const int32_t before = count_parts(&scene, (HudFacts){0});
    scene_add_event(&scene, (SceneEvent){.kind = EVENT_MARK, .position = {96, 80}});
    assert_int_equal(count_parts(&scene, (HudFacts){0}), before + 1);
    scene.events[0].kind = EVENT_ORDER;
    assert_int_equal(count_parts(&scene, (HudFacts){0}), before + 1);
    level_release(&scene.level);
}

static void each_player_gets_hints_and_a_spectator_gets_a_note(void **state) {
    (void)state;
    Scene scene = scene_on("classic");
    scene.elapsed = SECOND;
    scene.dogs[0] = (SceneDog){.present = true, .name = "{bark}", .figure.position = {142, 142}};
    const int32_t alone = count_parts(&scene, (HudFacts){0});
    // A second list of hints, and a name on each pane.
    assert_int_equal(count_parts(&scene, (HudFacts){.pane_count = 2}), alone + 3);
    scene.watching = true;
    assert_int_equal(count_parts(&scene, (HudFacts){0}), alone);
    level_release(&scene.level);
}

static void a_lost_round_keeps_its_score_and_drops_all_advice(void **state) {
    (void)state;
    enum { COUNT_LOSSES_CLOCK_AND_MAP = 4 };
    Scene scene = scene_on("crag");
    scene.dogs[0] = (SceneDog){.present = true, .figure.position = {400, 300}};
    scene.elapsed = 20 * SECOND;
    scene.lost = scene.level.spare_sheep + 1;
    scene.prompt = 1;
    assert_true(count_parts(&scene, (HudFacts){0}) > COUNT_LOSSES_CLOCK_AND_MAP);
    scene.phase = PHASE_LOST;
    for (int32_t watching = 0; watching < 2; watching++) {
        scene.watching = watching == 1;
        assert_int_equal(count_parts(&scene, (HudFacts){0}), COUNT_LOSSES_CLOCK_AND_MAP);
    }
    level_release(&scene.level);
}

static void a_prompt_in_a_place_waits_for_the_players_own_dog(void **state) {
    (void)state;
    Scene scene = scene_on("dawn");
    const Vec place = box_middle(scene.level.prompts[1].trigger.area);
    Prompter prompter = {0};
    prompter_follow(&prompter, &scene);
    assert_true(scene.prompt == 1 && scene.event_count == 1);

    // As the server tells it once a computer dog has got there.
    scene.dogs[1] = (SceneDog){
        .present = true, .computer = true, .figure.position = {(float)place.x, (float)place.y}};
    scene.prompt = 2;
    scene.event_count = 0;
    scene.elapsed = 10 * SECOND;
    prompter_follow(&prompter, &scene);
    assert_true(scene.prompt == 1 && scene.event_count == 0);

    scene.dogs[0].figure = scene.dogs[1].figure;
    scene.elapsed = 100 * SECOND;
    prompter_follow(&prompter, &scene);
    assert_true(scene.prompt == 2 && scene.events[0].kind == EVENT_PROMPT &&
                scene.event_count == 1);
    scene.elapsed = 200 * SECOND;
    prompter_follow(&prompter, &scene);
    assert_int_equal(scene.prompt, 2); // it names a key, and the dog has not got past
    scene.dogs[0].figure.position = (Point){0, 0};
    prompter_follow(&prompter, &scene);
    assert_int_equal(scene.prompt, 0);
    level_release(&scene.level);
}

static void a_prompt_shows_the_players_own_keys(void **state) {
    (void)state;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_ARGB8888);
    Canvas canvas;
    assert_true(canvas_open(&canvas, SDL_CreateSoftwareRenderer(surface), &(Problem){""}));
    Bindings bindings = *bindings_usual();
    Phrase phrase = {"Hold {Creep} to creep", &bindings, SCHEME_KEYS, .widest = 600};
    const SDL_FPoint usual = phrase_extent(&canvas, phrase);
    binding_set(&bindings, SCHEME_KEYS, ACTION_CREEP,
                (Control){CONTROL_KEY, SDL_SCANCODE_CAPSLOCK});
    assert_true(phrase_extent(&canvas, phrase).x > usual.x + 30);
    phrase.widest = usual.x;
    assert_true(phrase_extent(&canvas, phrase).y > usual.y &&
                phrase_extent(&canvas, phrase).x <= usual.x);
    assert_string_equal(control_words(&bindings, SCHEME_PAD, ACTION_CREEP).text, "Left trigger");
    assert_false(text_names_a_control("A {brace} or {bark"));
    canvas_close(&canvas);
    SDL_DestroyRenderer(canvas.renderer);
    SDL_FreeSurface(surface);
}

static void no_shipped_prompt_spells_out_a_key(void **state) {
    (void)state;
    static const char *const keys[] = {"WASD",  "Space",   "Shift", "arrow",
                                       "stick", "trigger", "button"};
    for (size_t i = 0; level_shipped_name(i) != NULL; i++) {
        Scene scene = scene_on(level_shipped_name(i));
        for (size_t pair = 0; pair < (size_t)scene.level.prompt_count * COUNT_OF(keys); pair++) {
            assert_null(strstr(scene.level.prompts[pair / COUNT_OF(keys)].text,
                               keys[pair % COUNT_OF(keys)]));
        }
        level_release(&scene.level);
    }
}

static void a_muted_player_still_barks_but_does_not_call(void **state) {
    (void)state;
    const Company company = {.members = {{.present = true, .dog = 0, .tag = 70},
                                         {.present = true, .dog = 1, .tag = 71}}};
    Scene scene = {
        .event_count = 3,
        .events = {{EVENT_MARK, .who = 1}, {EVENT_BARK, .who = 1}, {EVENT_MARK, .who = 0}}};
    Talk talk = {0};
    talk_toggle_mute(&talk, 71);
    talk_hush(&talk, &company, &scene);
    assert_int_equal(scene.event_count, 2);
    assert_int_equal(scene.events[0].kind, EVENT_BARK);
    assert_int_equal(scene.events[1].who, 0);
}

static void strays_are_sheep_apart_from_the_flock_in_sight(void **state) {
    (void)state;
    SceneSheep seen = {.figure.position = {330, 330}};
    Scene scene = {
        .sheep = &seen, .sheep_count = 1, .overview = {.cell_size = 64, .columns = 20, .rows = 20}};
    for (int32_t column = 5; column < 15; column++) {
        scene.overview.crowd[5][column] = 4; // runs out of sight to the right
    }
    scene.overview.crowd[12][5] = scene.overview.crowd[18][5] = 1;
    const SDL_FRect sight = {200, 250, 320, 180};
    Point strays[MOST_STRAYS];
    assert_int_equal(find_strays(&scene, sight, strays), 2);
    assert_true(strays[0].x == 352 && strays[0].y == 800);
    assert_true(strays[1].x == 352 && strays[1].y == 1184);

    seen.penned = true;
    assert_int_equal(find_strays(&scene, sight, strays), 3);
    assert_true(strays[0].x == 544 && strays[0].y == 352);
}

static void times_and_counts_read_well(void **state) {
    (void)state;
    assert_string_equal(clock_words(-2 * SECOND).text, "0:00");
    assert_string_equal(clock_words(68 * SECOND - 1).text, "1:07");
    assert_string_equal(exact_time_words(67350 * MILLISECOND).text, "1:07.35");
    assert_string_equal(exact_time_words(60 * SECOND - 1).text, "1:00.00");
    assert_string_equal(count_words(999).text, "999");
    assert_string_equal(count_words(10000).text, "10,000");
}

static void the_pin_leads_to_each_breeds_nearest_fold_until_it_shows(void **state) {
    (void)state;
    enum { SIDE = 100 };
    uint8_t ground[SIDE * SIDE] = {GROUND_GRASS};
    for (int32_t i = 0; i < 10 * 10; i++) {
        const int32_t tile = i / 10 * SIDE + i % 10;
        ground[tile + 90] = ground[tile + 90 * SIDE + 90] = GROUND_FOLD; // both corners in the east
        ground[tile] = GROUND_BLACK_FOLD;
    }
    Folds folds[BREED_COUNT];
    find_folds(&(Level){.width = SIDE, .height = SIDE, .ground = ground}, folds);
    Point fold;
    assert_true(find_unseen_fold(&folds[BREED_WHITE], (SDL_FRect){500, 200, 640, 360}, &fold));
    assert_true(fold.x == 1520 && fold.y == 80);
    const SDL_FRect south = {500, 1000, 640, 360};
    assert_true(find_unseen_fold(&folds[BREED_WHITE], south, &fold) && fold.y == 1520);
    assert_true(find_unseen_fold(&folds[BREED_BLACK], south, &fold) && fold.x == 80);

    // A sliver of it shows, and then three tiles, which are still short of its middle.
    assert_true(find_unseen_fold(&folds[BREED_BLACK], (SDL_FRect){150, 0, 640, 360}, &fold));
    assert_false(find_unseen_fold(&folds[BREED_BLACK], (SDL_FRect){112, 0, 640, 360}, &fold));
    assert_false(find_unseen_fold(&(Folds){0}, south, &fold));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_or_leaves_the_window),
        cmocka_unit_test(names_keep_clear_of_a_call_or_an_order),
        cmocka_unit_test(a_field_that_is_all_in_sight_has_no_minimap_or_markers),

        cmocka_unit_test(each_player_gets_hints_and_a_spectator_gets_a_note),
        cmocka_unit_test(a_lost_round_keeps_its_score_and_drops_all_advice),
        cmocka_unit_test(a_prompt_in_a_place_waits_for_the_players_own_dog),
        cmocka_unit_test(a_prompt_shows_the_players_own_keys),
        cmocka_unit_test(no_shipped_prompt_spells_out_a_key),
        cmocka_unit_test(a_muted_player_still_barks_but_does_not_call),
        cmocka_unit_test(strays_are_sheep_apart_from_the_flock_in_sight),
        cmocka_unit_test(times_and_counts_read_well),
        cmocka_unit_test(the_pin_leads_to_each_breeds_nearest_fold_until_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
