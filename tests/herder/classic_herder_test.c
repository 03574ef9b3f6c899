// The herder on Classic fields: alone, on a slow link and in company.
#include "herder/herder.h"
#include "sim/classic_field.h"
#include "support/check.h"

enum { FIVE_MINUTES = 5 * 60 * STEPS_PER_SECOND };

typedef struct {
    int64_t seed;
    DogSet bots;
    DogSet wanderers; // people who run about with no plan
    int32_t lag;      // how many steps old the bots' frames are
    int32_t steps;
} Trial;

static bool play(Field *field, Trial trial) {
    World *world = field_start(field, trial.seed, trial.bots | trial.wanderers);
    Herder *herders[MAX_CLASSIC_DOGS];
    Frame *frames = allocate((size_t)trial.lag + 1, sizeof *frames);
    for (int32_t k = 0; k < MAX_CLASSIC_DOGS; k++) {
        herders[k] = herder_create(world->level, world->terrain, k);
    }
    for (int32_t i = 0; i <= trial.lag; i++) {
        frames[i] = frame_make(world->level);
    }
    Random whim = random_seeded(trial.seed);
    DogInput inputs[MAX_DOGS] = {{0}};
    for (int32_t step = 0; step < trial.steps && !world_won(world); step++) {
        frame_capture(&frames[step % (trial.lag + 1)], world);
        const Frame *frame = &frames[max32(step - trial.lag, 0) % (trial.lag + 1)];
        for (int32_t k = 0; k < MAX_CLASSIC_DOGS; k++) {
            if (dog_set_has(trial.bots, k)) {
                inputs[k] = herder_decide(herders[k], &world->dogs[k], frame);
            } else if (step % STEPS_PER_SECOND == 0) {
                inputs[k] = (DogInput){.heading = (uint8_t)random_below(&whim, HEADINGS),
                                       .effort = FULL_EFFORT};
            }
        }
        hold_for_step(world, inputs);
    }
    for (int32_t i = 0; i <= trial.lag; i++) {
        frame_release(&frames[i]);
    }
    for (int32_t k = 0; k < MAX_CLASSIC_DOGS; k++) {
        herder_destroy(herders[k]);
    }
    free(frames);
    return world_won(world);
}

// Plays seeds from 1 on, and stops as soon as enough are won.
static void expect_wins(int32_t wanted, int32_t rounds, Trial trial) {
    Field *field = classic_field(5, 12, 12);
    trial.steps = FIVE_MINUTES;
    int32_t wins = 0;
    for (trial.seed = 1; trial.seed <= rounds && wins < wanted; trial.seed++) {
        wins += play(field, trial);
    }
    field_destroy(field);
    assert_int_equal(wins, wanted);
}

static void one_bot_wins_eight_rounds_in_ten(void **state) {
    (void)state;
    expect_wins(8, 10, (Trial){.bots = dog_set_of(0)});
}

static void it_wins_from_old_frames(void **state) {
    (void)state;
    expect_wins(2, 3, (Trial){.bots = dog_set_of(0), .lag = 8});
}

static void four_bots_win_together(void **state) {
    (void)state;
    expect_wins(1, 2, (Trial){.bots = dog_set_first(4)});
}

static void it_wins_beside_a_wanderer(void **state) {
    (void)state;
    expect_wins(1, 2, (Trial){.bots = dog_set_of(1), .wanderers = dog_set_of(0)});
}

static void it_goes_to_find_a_sheep_that_is_out_of_view(void **state) {
    (void)state;
    Field *field = classic_field(1, 100, 12);
    const World *world = field_start(field, 1, dog_set_of(0));
    assert_true(vec_to_pixels(world->sheep[0].position).x > VIEW_WIDTH + 200);
    play(field, (Trial){.seed = 1, .bots = dog_set_of(0), .steps = 400});
    assert_true(vec_to_pixels(world->dogs[0].position).x > 142 + 300);
    field_destroy(field);
}

static void it_takes_no_notice_of_sheep_out_of_view(void **state) {
    (void)state;
    Field *field = classic_field(MAX_CLASSIC_SHEEP, 100, 40);
    World *world = field_start(field, 1, dog_set_of(0));
    Herder *told_all = herder_create(world->level, world->terrain, 0);
    Herder *told_little = herder_create(world->level, world->terrain, 0);
    Frame frame = frame_make(world->level);
    int32_t moves = 0;
    for (int32_t step = 0; step < 200; step++) {
        frame_capture(&frame, world);
        DogInput inputs[MAX_DOGS] = {herder_decide(told_all, &world->dogs[0], &frame)};
        const Box view =
            view_round(world->level, vec_to_pixels(world->dogs[0].position), VIEW_WIDTH);
        for (SheepSprite *sheep = frame.sheep; sheep < frame.sheep + frame.sheep_count; sheep++) {
            if (!box_contains(view, (Vec){sheep->x, sheep->y})) {
                *sheep = (SheepSprite){.look = LOOK_UNSEEN};
            }
        }
        const DogInput other = herder_decide(told_little, &world->dogs[0], &frame);
        assert_memory_equal(&inputs[0], &other, sizeof other);
        moves += other.effort > 0;
        hold_for_step(world, inputs);
    }
    assert_true(moves > 50);
    frame_release(&frame);
    herder_destroy(told_little);
    herder_destroy(told_all);
    field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_bot_wins_eight_rounds_in_ten),
        cmocka_unit_test(it_wins_from_old_frames),
        cmocka_unit_test(four_bots_win_together),
        cmocka_unit_test(it_wins_beside_a_wanderer),
        cmocka_unit_test(it_goes_to_find_a_sheep_that_is_out_of_view),
        cmocka_unit_test(it_takes_no_notice_of_sheep_out_of_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
