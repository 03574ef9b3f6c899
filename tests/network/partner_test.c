// A player's one button for a computer partner.
#include "support/check.h"
#include "support/rig.h"

static Seat *start_alone(Rig *rig, const char *level, int32_t bots) {
    NetplaySettings settings = {.name = "Lea", .wish = {WISH_NEW, .style = ROOM_LOBBY}};
    snprintf(settings.wish.level, sizeof settings.wish.level, "%s", level);
    Seat *seat = rig_enter(rig, settings);
    rig_ask(rig, seat, ASK_BOTS, bots, NULL);
    rig_ask(rig, seat, ASK_START, 0, NULL);
    return seat;
}

static DogInput hands_off(void *context, int32_t round_tick) {
    (void)context;
    (void)round_tick;
    return (DogInput){0};
}

static int32_t pixels_apart(const World *world, int32_t a, int32_t b) {
    return vec_length(vec_to_pixels(vec_sub(world->dogs[a].position, world->dogs[b].position)));
}

static void expect_told(const Seat *seat, const char *words) {
    assert_non_null(strstr(seat_last_chat(seat), words));
}

static void a_partner_comes_and_stays_until_it_is_freed(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 5, NULL);
    Seat *seat = start_alone(rig, "latch", 0);
    seat->controls = hands_off;
    const World *world = &seat_room(rig, seat)->round.world;
    rig_run(rig, 12 * SECOND);
    assert_true(pixels_apart(world, 0, 1) > 100);

    rig_ask(rig, seat, ASK_PARTNER, 0, NULL);
    rig_run(rig, 12 * SECOND);
    assert_true(pixels_apart(world, 0, 1) < TILE_SIZE);
    assert_int_equal(world->dogs[1].gait, GAIT_REST);

    rig_ask(rig, seat, ASK_PARTNER, 0, NULL);
    expect_told(seat, "is herding again");
    rig_run(rig, 3 * SECOND);
    assert_true(pixels_apart(world, 0, 1) > 100);
    rig_destroy(rig);
}

static void a_classic_partner_comes_too(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 5, NULL);
    Seat *seat = start_alone(rig, "classic", 1);
    seat->controls = hands_off;
    const World *world = &seat_room(rig, seat)->round.world;
    rig_run(rig, 8 * SECOND);
    assert_true(pixels_apart(world, 0, 1) > TILE_SIZE);
    rig_ask(rig, seat, ASK_PARTNER, 0, NULL);
    rig_run(rig, 12 * SECOND);
    assert_int_equal(pixels_apart(world, 0, 1), 0);
    rig_destroy(rig);
}

static void a_dog_takes_one_order_and_drops_it_when_its_giver_leaves(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 5, NULL);
    Seat *leader = start_alone(rig, "meadow", 1);
    Seat *friend = rig_enter(rig, invited_by(leader));
    const Round *round = &seat_room(rig, leader)->round;
    const StayOrder *order = &round->team.orders[__builtin_ctz(round->cast.bots)];
    rig_ask(rig, friend, ASK_PARTNER, 0, NULL);
    rig_ask(rig, leader, ASK_PARTNER, 0, NULL);
    expect_told(leader, "no computer dog");
    assert_true(order->standing && order->giver == seat_dog(friend));

    rig_leave(friend);
    rig_run(rig, 4 * SECOND);
    assert_false(order->standing);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_partner_comes_and_stays_until_it_is_freed),
        cmocka_unit_test(a_classic_partner_comes_too),
        cmocka_unit_test(a_dog_takes_one_order_and_drops_it_when_its_giver_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
