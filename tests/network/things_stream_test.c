// Things over real connections, on a farm that has one of everything.
#include "netplay/insight.h"
#include "support/check.h"
#include "support/rig.h"

#define FARM "../level/maps/farm.tmj"

enum { PLATE, GATE, BRAMBLE, WOLF };

// A player who runs from spot to spot, and what they have been shown.
typedef struct {
    Seat *seat;
    Stage *stage;
    const Scene *scene;
    Vec goal;
    bool barking;
    int32_t events[EVENT_TAKEN + 1];
    int32_t dragged_frames;
} Visitor;

static DogInput run_to_goal(void *context, int32_t round_tick) {
    const Visitor *player = context;
    const Vec at = vec_to_pixels(netplay_prediction(player->seat->netplay)->dog.position);
    const Vec way = vec_sub(player->goal, at);
    return (DogInput){.heading = heading_of(way),
                      .effort = vec_length(way) > 6 ? FULL_EFFORT : 0,
                      .bark = player->barking && round_tick % 40 == 0};
}

static void watch(void *watcher, const Rig *rig, const Seat *seat) {
    Visitor *player = watcher;
    const Scene *scene = player->scene = stage_update(player->stage, seat->netplay, rig->now);
    for (int32_t i = 0; i < scene->event_count; i++) {
        if (scene->events[i].kind <= EVENT_TAKEN) {
            player->events[scene->events[i].kind]++;
        }
    }
    for (const SceneSheep *sheep = scene->sheep; sheep < scene->sheep + scene->sheep_count;
         sheep++) {
        assert_int_equal(sheep->black, sheep->id < 10);
        if (sheep->dragged) {
            assert_true(point_size(point_minus(sheep->figure.position,
                                               scene->things[WOLF].figure.position)) < 24);
            player->dragged_frames++;
        }
    }
}

static void join(Visitor *player, Rig *rig, Conditions conditions, Vec goal) {
    *player = (Visitor){.seat = rig_join(rig, conditions), .stage = stage_create(), .goal = goal};
    player->seat->controls = run_to_goal;
    player->seat->watch = watch;
    player->seat->context = player->seat->watcher = player;
    assert_true(rig_run_until_playing(rig, player->seat, 5 * SECOND));
}

static void leave(Visitor *player) {
    assert_true(player->seat->checked > 0 && player->seat->disagreements == 0);
    stage_destroy(player->stage);
}

static const Happenings *happenings(const Rig *rig) {
    return &rig_truth(rig, rig->recorded)->frame.happenings;
}

// A computer partner would see the wolf off, and stand on the plate.
static void do_without_partner(ServerSettings *settings, Level *level) {
    (void)settings;
    level->needs_partner = false;
}

static void a_wolfs_outing_is_shown_once_on_a_bad_link(void **state) {
    (void)state;
    Rig *rig = rig_create(FARM, 2, do_without_partner);
    Visitor player;
    join(&player, rig, BAD_LINK, (Vec){32, 256});
    for (int32_t i = 0; i < 60 && happenings(rig)->lost == 0; i++) {
        rig_run(rig, SECOND);
    }
    rig_run(rig, SECOND);
    assert_true(player.scene->lost == 1 && player.scene->sheep_count == 39);
    assert_int_equal(player.events[EVENT_HOWL], happenings(rig)->things[WOLF].calls);
    assert_true(player.events[EVENT_SEIZED] == 1 && player.events[EVENT_TAKEN] == 1);
    assert_true(player.dragged_frames > 60);
    assert_false(player.scene->things[WOLF].visible);
    leave(&player);
    rig_destroy(rig);
}

static void a_late_joiner_sees_what_has_changed(void **state) {
    (void)state;
    Rig *rig = rig_create(FARM, 2, do_without_partner);
    Visitor first;
    Visitor late;
    join(&first, rig, HOME_LINK, (Vec){330, 280});
    first.barking = true;
    rig_run(rig, 12 * SECOND);
    first.goal = (Vec){292, 32};
    rig_run(rig, 5 * SECOND);
    join(&late, rig, BAD_LINK, (Vec){32, 256});
    rig_run(rig, SECOND / 2);
    const Scene *scene = late.scene;
    assert_true(scene->level.prop_count == 6 && scene->level.night);
    assert_int_equal(scene->things[BRAMBLE].state, THING_GONE);
    assert_true(scene->things[PLATE].state == THING_ACTIVE && scene->things[GATE].amount == 1);
    assert_true(first.events[EVENT_BEATEN] > 0 && late.events[EVENT_BEATEN] == 0);
    leave(&first);
    leave(&late);
    rig_destroy(rig);
}

static void keep_only_barriers(ServerSettings *settings, Level *level) {
    do_without_partner(settings, level);
    level->thing_count = WOLF;
}

static void prediction_is_exact_among_props_and_through_a_swinging_gate(void **state) {
    (void)state;
    // Into the boulder, a tree, the barn, the bramble and the mud, and up against the gate.
    static const Vec tour[] = {{130, 282}, {260, 266}, {200, 350}, {400, 290},
                               {240, 140}, {120, 180}, {440, 120}};
    Rig *rig = rig_create(FARM, 2, keep_only_barriers);
    Visitor runner;
    Visitor keeper;
    join(&runner, rig, HOME_LINK, (Vec){32, 256});
    join(&keeper, rig, HOME_LINK, (Vec){292, 80});
    rig_run(rig, 5 * SECOND);
    const Prediction *prediction = netplay_prediction(runner.seat->netplay);
    const uint32_t corrections = prediction->corrections;
    for (size_t i = 0; i < sizeof tour / sizeof tour[0]; i++) {
        runner.goal = tour[i];
        rig_run(rig, 3 * SECOND);
    }
    assert_int_equal(vec_to_pixels(prediction->dog.position).x, 352 - SPRITE_SIZE);
    keeper.goal = (Vec){292, 32};
    rig_run(rig, 3 * SECOND);
    assert_true(vec_to_pixels(prediction->dog.position).x > 420);
    keeper.goal = (Vec){292, 80};
    runner.goal = (Vec){200, 120};
    rig_run(rig, 2 * SECOND);
    assert_int_equal(prediction->corrections, corrections);
    leave(&runner);
    leave(&keeper);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wolfs_outing_is_shown_once_on_a_bad_link),
        cmocka_unit_test(a_late_joiner_sees_what_has_changed),
        cmocka_unit_test(prediction_is_exact_among_props_and_through_a_swinging_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
