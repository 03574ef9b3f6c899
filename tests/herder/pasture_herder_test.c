// Computer dogs play Pasture on what a player at the far end of a slow link would see.
#include "base/memory.h"
#include "herder/herder.h"
#include "sim/sketch.h"
#include "support/check.h"

enum { LAG = 8, OVERVIEW_STEPS = 2 * STEPS_PER_SECOND };

typedef struct {
    World *world;
    Herder *herders[MAX_DOGS]; // NULL for a dog that is left alone
    DogInput inputs[MAX_DOGS];
    Frame frames[LAG + 1];
    Overview overview;
    int32_t decisions, jerks;
} Game;

static Game game_make(World *world, DogSet bots) {
    Game game = {.world = world};
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        game.herders[k] =
            dog_set_has(bots, k) ? herder_create(world->level, world->terrain, k) : NULL;
    }
    for (int32_t i = 0; i <= LAG; i++) {
        game.frames[i] = frame_make(world->level);
    }
    return game;
}

static void game_release(Game *game) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        herder_destroy(game->herders[k]);
    }
    for (int32_t i = 0; i <= LAG; i++) {
        frame_release(&game->frames[i]);
    }
}

static const Frame *late_frame(Game *game) {
    const int32_t step = game->world->tick / TICKS_PER_STEP;
    Frame *fresh = &game->frames[step % (LAG + 1)];
    frame_capture(fresh, game->world);
    if (step % OVERVIEW_STEPS == 0) {
        game->overview = fresh->overview;
    }
    fresh->overview = game->overview;
    return &game->frames[(step + 1) % (LAG + 1)];
}

static void play_step(Game *game) {
    const Frame *frame = late_frame(game);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (game->herders[k] != NULL) {
            const Vec before = heading_vector(game->inputs[k].heading);
            game->inputs[k] = herder_decide(game->herders[k], &game->world->dogs[k], frame);
            game->decisions++;
            game->jerks += vec_dot(before, heading_vector(game->inputs[k].heading)) < 0;
        }
    }
    hold_for_step(game->world, game->inputs);
}

static void assert_bots_win(World *world, DogSet bots, int32_t seconds) {
    Game game = game_make(world, bots);
    while (!world_won(world) && world->tick < seconds * TICKS_PER_SECOND) {
        play_step(&game);
    }
    assert_world_sound(world);
    assert_int_equal(world->penned, world->sheep_count);
    assert_true(game.jerks * 30 < game.decisions);
    game_release(&game);
}

static void assert_bots_win_level(const char *name, int32_t bots, int32_t seeds, int32_t seconds) {
    Field *field = field_create(require_level(name));
    for (int32_t seed = 1; seed <= seeds; seed++) {
        assert_bots_win(field_start(field, seed, dog_set_first(bots)), dog_set_first(bots),
                        seconds);
    }
    field_destroy(field);
}

static void assert_a_bot_wins(SketchPlan plan, int32_t seconds) {
    Field *field = sketch_field(plan);
    assert_bots_win(&field->world, dog_set_of(0), seconds);
    field_destroy(field);
}

static void one_dog_wins_paddock(void **state) {
    (void)state;
    assert_bots_win_level("paddock", 1, 5, 90);
}

static void one_dog_or_four_win_meadow(void **state) {
    (void)state;
    assert_bots_win_level("meadow", 4, 2, 90);
    assert_bots_win_level("meadow", 1, 1, 180);
}

static void it_finds_its_way_through_a_maze_and_back(void **state) {
    (void)state;
    static const char *const rows[] = {"ss.#.......", "ss.#.......", "...#...#...", "...#...#...",
                                       ".......#.D.", ".......##.#", ".......#FFF", NULL};
    assert_a_bot_wins((SketchPlan){rows, .scale = 3, .sheep = 15, .dogs = 1, .seed = 1}, 240);
}

static void it_fetches_sheep_from_corners_and_blind_alleys(void **state) {
    (void)state;
    static const char *const rows[] = {"s...........####",
                                       "######......#FFF",
                                       "...........D.FFF",
                                       "######.......FFF",
                                       "............#FFF",
                                       "..........s.####",
                                       NULL};
    assert_a_bot_wins((SketchPlan){rows, .scale = 2, .sheep = 14, .dogs = 1, .seed = 1}, 240);
}

static void it_fills_a_fold_that_has_one_tile_for_each_sheep(void **state) {
    (void)state;
    static const char *const rows[] = {"......####", ".sss..#FFF", "Dsss...FFF",
                                       ".sss..#FFF", "......####", NULL};
    assert_a_bot_wins((SketchPlan){rows, .scale = 3, .sheep = 81, .dogs = 1, .seed = 1}, 120);
}

static const char *const wide_field[] = {"s.....F......", "......D......", "............s", NULL};

static void it_goes_after_sheep_that_are_out_of_view_while_its_partner_sits(void **state) {
    (void)state;
    assert_a_bot_wins((SketchPlan){wide_field, .scale = 9, .sheep = 6, .dogs = 2, .seed = 1}, 180);
}

static void it_leaves_a_player_their_sheep_and_takes_the_other(void **state) {
    (void)state;
    for (int32_t side = -1; side <= 1; side += 2) {
        Field *field = sketch_field((SketchPlan){wide_field, 9, .sheep = 2, .dogs = 2, .seed = 1});
        World *world = &field->world;
        const Vec middle = {930, 300};
        world->dogs[0] = dog_at(RULES_PASTURE, middle);
        world->dogs[1] = dog_at(RULES_PASTURE, vec_add(middle, (Vec){side * 290, 40}));
        world->sheep[0].position = vec_to_subpixels(vec_add(middle, (Vec){side * 230, 0}));
        world->sheep[1].position = vec_to_subpixels(vec_add(middle, (Vec){side * -220, 0}));
        Game game = game_make(world, dog_set_of(0));
        game.inputs[1].creep = true;
        for (int32_t step = 0; step < 2 * STEPS_PER_SECOND; step++) {
            play_step(&game);
        }
        assert_true((vec_to_pixels(world->dogs[0].position).x - middle.x) * side < -100);
        game_release(&game);
        field_destroy(field);
    }
}

static void sheep_out_of_view_make_no_difference_to_it(void **state) {
    (void)state;
    Field *field = sketch_field((SketchPlan){wide_field, 9, .sheep = 30, .dogs = 1, .seed = 2});
    World *world = &field->world;
    Herder *herders[] = {herder_create(&field->level, &field->terrain, 0),
                         herder_create(&field->level, &field->terrain, 0)};
    Frame frame = frame_make(&field->level);
    int32_t hidden = 0;
    while (world->tick < 20 * TICKS_PER_SECOND) {
        frame_capture(&frame, world);
        const DogInput inputs[MAX_DOGS] = {herder_decide(herders[0], world->dogs, &frame)};
        const Box view =
            view_round(&field->level, vec_to_pixels(world->dogs[0].position), VIEW_WIDTH);
        for (SheepSprite *sheep = frame.sheep; sheep < frame.sheep + frame.sheep_count; sheep++) {
            if (!box_contains(view, (Vec){sheep->x, sheep->y})) {
                *sheep = (SheepSprite){frame.dogs[0].x, frame.dogs[0].y, LOOK_UNSEEN};
                hidden++;
            }
        }
        const DogInput blinkered = herder_decide(herders[1], world->dogs, &frame);
        assert_memory_equal(&blinkered, &inputs[0], sizeof blinkered);
        for (int32_t tick = 0; tick < TICKS_PER_STEP; tick++) {
            world_tick(world, inputs);
        }
    }
    assert_true(hidden > 0);
    frame_release(&frame);
    for (size_t i = 0; i < COUNT_OF(herders); i++) {
        herder_destroy(herders[i]);
    }
    field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_dog_wins_paddock),
        cmocka_unit_test(one_dog_or_four_win_meadow),
        cmocka_unit_test(it_finds_its_way_through_a_maze_and_back),
        cmocka_unit_test(it_fetches_sheep_from_corners_and_blind_alleys),
        cmocka_unit_test(it_fills_a_fold_that_has_one_tile_for_each_sheep),
        cmocka_unit_test(it_goes_after_sheep_that_are_out_of_view_while_its_partner_sits),
        cmocka_unit_test(it_leaves_a_player_their_sheep_and_takes_the_other),
        cmocka_unit_test(sheep_out_of_view_make_no_difference_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
