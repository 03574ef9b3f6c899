#include <stdlib.h>

#include "base/memory.h"
#include "playback/playback.h"
#include "protocol/message.h"
#include "replay/take.h"
#include "support/check.h"
#include "support/scratch.h"

enum { GUEST = 5, GUEST_COMES = 40, GUEST_GOES = 100, MOST_STEPS = 4000 };

#define FRAME_TIME (10 * MILLISECOND)

// A won round with a guest who came and went, and what was seen of it live.
typedef struct {
    Path folder, path;
    int32_t last_step, barks, sheep;
    Point places[MOST_STEPS + 1]; // dog 0's
    Playback *playback;
    Micros now;
    int32_t heard[EVENT_TAKEN + 1];
} Fixture;

static int record(void **state) {
    Fixture *f = *state = allocate(1, sizeof *f);
    f->folder = scratch_make();
    f->path = path_format("%s/won.replay", f->folder.text);
    Take *take = take_start("paddock", 2, 4);
    for (int32_t step = 1; step <= MOST_STEPS && !world_won(&take->world); step++) {
        const uint8_t barks = take->frame.dogs[0].barks;
        for (int32_t i = 0; step == 20 && i < TICKS_PER_STEP; i++) {
            take_tick(take, (DogInput[MAX_DOGS]){{.bark = i == 0}});
        }
        if (step != 20) {
            take_step(take);
        }
        if (step == GUEST_COMES) {
            take_add_dog(take, GUEST, "Moss", true);
        } else if (step == GUEST_GOES) {
            take_remove_dog(take, GUEST);
        }
        f->barks += barks != take->frame.dogs[0].barks;
        f->places[step] = (Point){take->frame.dogs[0].x, take->frame.dogs[0].y};
        f->last_step = step;
    }
    take_finish(take, 0);
    f->sheep = take->level.sheep_count;
    Problem problem;
    const bool ready = take->recording.won &&
                       replay_write(f->path.text, &take->level, &take->recording, NULL, &problem);
    take_destroy(take);
    return ready ? 0 : -1;
}

static int forget(void **state) {
    scratch_remove(&((Fixture *)*state)->folder);
    free(*state);
    return 0;
}

static int begin(void **state) {
    Fixture *f = *state;
    Problem problem;
    f->playback = playback_create(replay_open(f->path.text, &problem));
    memset(f->heard, 0, sizeof f->heard);
    return 0;
}

static int end(void **state) {
    playback_destroy(((Fixture *)*state)->playback);
    return 0;
}

static const Scene *show(Fixture *f, int32_t frames) {
    const Scene *scene = NULL;
    do {
        Problem problem;
        scene = playback_update(f->playback, f->now += FRAME_TIME, &problem);
        for (int32_t i = 0; i < scene->event_count; i++) {
            const SceneEvent event = scene->events[i];
            if (event.kind <= EVENT_TAKEN && (event.kind != EVENT_BARK || event.who == 0)) {
                f->heard[event.kind]++;
            }
        }
    } while (--frames > 0);
    return scene;
}

static float distance(Point a, Point b) {
    return point_size(point_minus(a, b));
}

static void assert_all_heard_once(const Fixture *f) {
    assert_true(f->barks > 0);
    assert_int_equal(f->heard[EVENT_BARK], f->barks);
    assert_int_equal(f->heard[EVENT_PENNED], f->sheep);
    assert_int_equal(f->heard[EVENT_WON], 1);
    assert_true(f->heard[EVENT_BLEAT] > 0);
}

static void it_moves_smoothly_along_the_true_path_to_the_win(void **state) {
    Fixture *f = *state;
    const Scene *scene = show(f, 1);
    while (!playback_ended(f->playback)) {
        const Point before = scene->dogs[0].figure.position;
        scene = show(f, 1);
        const Point place = scene->dogs[0].figure.position;
        assert_true(distance(place, before) < 4);
        const int64_t step = scene->elapsed / STEP_TIME;
        assert_true(step == 0 || distance(place, f->places[step]) < 20);
    }
    assert_int_equal(scene->phase, PHASE_WON);
    assert_int_equal(scene->elapsed, f->last_step * STEP_TIME);
    assert_true(distance(scene->dogs[0].figure.position, f->places[f->last_step]) < 1);
    assert_all_heard_once(f);
}

static void at_top_speed_no_event_is_lost(void **state) {
    Fixture *f = *state;
    playback_change_speed(f->playback, 100);
    assert_int_equal(show(f, 11)->elapsed, 80 * FRAME_TIME);
    while (!playback_ended(f->playback)) {
        show(f, 1);
    }
    assert_all_heard_once(f);
}

static void a_pause_holds_everything_still(void **state) {
    Fixture *f = *state;
    const Scene *scene = show(f, 153);
    const Point place = scene->dogs[0].figure.position;
    playback_pause(f->playback, true);
    assert_true(show(f, 50)->paused);
    assert_true(distance(scene->dogs[0].figure.position, place) == 0);
    playback_pause(f->playback, false);
    playback_change_speed(f->playback, -1);
    assert_int_equal(show(f, 2)->elapsed, 153 * FRAME_TIME);
}

static void a_seek_lands_exactly_and_silently(void **state) {
    Fixture *f = *state;
    const int32_t steps[] = {200, 3, f->last_step, 130, 129};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        show(f, 3);
        playback_seek(f->playback, steps[i] * STEP_TIME + 7);
        const Scene *scene = show(f, 1);
        assert_int_equal(scene->elapsed, steps[i] * STEP_TIME);
        assert_int_equal(scene->event_count, 0);
        assert_int_equal(scene->phase, steps[i] == f->last_step ? PHASE_WON : PHASE_HERDING);
        assert_true(distance(scene->dogs[0].figure.position, f->places[steps[i]]) == 0);
    }
    playback_seek(f->playback, -SECOND);
    assert_int_equal(show(f, 1)->elapsed, 0);
    playback_seek(f->playback, INT64_MAX);
    assert_int_equal(show(f, 1)->elapsed, playback_length(f->playback));
}

static void it_follows_the_chosen_dog_while_that_is_there(void **state) {
    Fixture *f = *state;
    playback_follow(f->playback, GUEST);
    assert_int_equal(show(f, 1)->own_dog, 0);
    playback_seek(f->playback, GUEST_COMES * STEP_TIME);
    const Scene *scene = show(f, 1);
    assert_int_equal(scene->own_dog, GUEST);
    assert_string_equal(scene->dogs[GUEST].name, "Moss");
    assert_true(scene->dogs[GUEST].computer && scene->dogs[GUEST].coat == GUEST + 1);
    playback_follow_next(f->playback, 1);
    assert_int_equal(show(f, 1)->own_dog, 0);
    playback_follow_next(f->playback, -1);
    playback_follow_next(f->playback, -1);
    assert_int_equal(show(f, 1)->own_dog, 1);
    playback_seek(f->playback, GUEST_GOES * STEP_TIME);
    assert_false(show(f, 1)->dogs[GUEST].present);
}

// Nothing is spared, every wolf is out at once, and the dog only watches.
static Take *lose_to_wolves(void) {
    Take *take = take_start("moor", 1, 1);
    take->level.spare_sheep = 0;
    for (int32_t i = 0; i < take->level.thing_count; i++) {
        take->level.things[i].trigger = (Trigger){.kind = TRIGGER_AT_ONCE};
    }
    Problem problem;
    assert_true(world_start(&take->world, 1, take->world.present, &problem));
    while (!world_lost(&take->world) || take->world.tick % TICKS_PER_STEP != 0) {
        assert_true(take->world.tick < 600 * TICKS_PER_SECOND);
        take_tick(take, (DogInput[MAX_DOGS]){{0}});
    }
    take_finish(take, 0);
    return take;
}

static void a_wolf_takes_a_sheep_and_the_round_is_lost(void **state) {
    Fixture *f = *state;
    Take *take = lose_to_wolves();
    const Path path = path_format("%s/lost.replay", f->folder.text);
    Problem problem;
    assert_true(replay_write(path.text, &take->level, &take->recording, NULL, &problem));
    assert_true(replay_verify(path.text, &problem));
    playback_destroy(f->playback);
    f->playback = playback_create(replay_open(path.text, &problem));
    playback_change_speed(f->playback, 3);
    while (!playback_ended(f->playback)) {
        show(f, 1);
    }
    assert_int_equal(show(f, 1)->phase, PHASE_LOST);
    assert_int_equal(show(f, 1)->lost, take->world.lost);
    assert_int_equal(f->heard[EVENT_TAKEN], take->world.lost);
    assert_int_equal(f->heard[EVENT_LOST], 1);
    assert_true(f->heard[EVENT_HOWL] > 0);
    take_destroy(take);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(it_moves_smoothly_along_the_true_path_to_the_win),
        TEST(at_top_speed_no_event_is_lost),
        TEST(a_wolf_takes_a_sheep_and_the_round_is_lost),
        TEST(a_pause_holds_everything_still),
        TEST(a_seek_lands_exactly_and_silently),
        TEST(it_follows_the_chosen_dog_while_that_is_there),
    };
    return cmocka_run_group_tests(tests, record, forget);
}
