// The herder shares chores with a dog that a person steers, who may do any of them or none.
#include "herder/sight.h"
#include "herder/team.h"
#include "support/check.h"
#include "support/field.h"

enum { PERSON, BOT };

typedef struct {
    Field *field;
    Frame frame;
    Team team;
    DogInput persons; // held throughout
} Game;

static Game game_start(const char *name) {
    Field *field = field_in_play(require_level(name), 2, 3);
    return (Game){field, .frame = frame_make(&field->level)};
}

static void game_release(Game *game) {
    team_release(&game->team);
    frame_release(&game->frame);
    field_destroy(game->field);
}

static void play_step(Game *game) {
    frame_capture(&game->frame, &game->field->world);
    for (int32_t tick = 0; tick < TICKS_PER_STEP; tick++) {
        DogInput inputs[MAX_DOGS] = {[PERSON] = game->persons};
        team_steer(&game->team, dog_set_of(BOT), &game->field->world, &game->frame, inputs);
        world_tick(&game->field->world, inputs);
    }
}

static void play(Game *game, int32_t seconds) {
    for (int32_t i = 0; i < seconds * STEPS_PER_SECOND && !world_won(&game->field->world); i++) {
        play_step(game);
    }
}

static int32_t first_thing(const Game *game, KindId kind) {
    int32_t thing = 0;
    while (game->field->level.things[thing].kind != kind) {
        thing++;
    }
    return thing;
}

static void put_person_by(Game *game, KindId kind, Vec offset) {
    const Box box = game->field->level.things[first_thing(game, kind)].box;
    game->field->world.dogs[PERSON] = dog_at(RULES_PASTURE, vec_add((Vec){box.x, box.y}, offset));
}

static bool bot_is_on_a_plate(const Game *game) {
    return plate_under(&game->field->level, vec_to_pixels(game->field->world.dogs[BOT].position)) !=
           NO_THING;
}

static void it_drives_while_a_person_holds_the_gate(void **state) {
    (void)state;
    Game game = game_start("latch");
    put_person_by(&game, KIND_PLATE, (Vec){4, 4});
    play(&game, 300);
    assert_true(world_won(&game.field->world));
    game_release(&game);
}

static void it_takes_the_plate_when_a_nearer_person_does_not(void **state) {
    (void)state;
    Game game = game_start("latch");
    put_person_by(&game, KIND_PLATE, (Vec){4, 3 * TILE_SIZE});
    game.persons.creep = true; // so that the dog does not sit down
    for (int32_t i = 0; i < 180 * STEPS_PER_SECOND && !bot_is_on_a_plate(&game); i++) {
        play_step(&game);
    }
    play(&game, 1);
    assert_int_equal(game.frame.happenings.things[first_thing(&game, KIND_GATE)].state,
                     THING_ACTIVE);
    game_release(&game);
}

static void it_opens_a_gate_for_a_person_who_waits_there(void **state) {
    (void)state;
    Game game = game_start("locks");
    put_person_by(&game, KIND_GATE, (Vec){2 * TILE_SIZE, 3 * TILE_SIZE});
    for (int32_t id = 0; id < game.field->world.sheep_count; id++) {
        const Vec in_last_field = {76 + id % 10, 8 + id / 10}; // so that none needs the gate
        game.field->world.sheep[id].position =
            vec_to_subpixels(vec_scale(in_last_field, TILE_SIZE, 1));
    }
    play(&game, 8);
    assert_true(bot_is_on_a_plate(&game));
    assert_false(thing_set_has(game.field->world.shut, first_thing(&game, KIND_GATE)));
    game_release(&game);
}

static void it_sees_off_a_wolf_that_a_person_ignores(void **state) {
    (void)state;
    Game game = game_start("crag");
    const ThingSprite *wolf = &game.frame.happenings.things[first_thing(&game, KIND_WOLF)];
    for (int32_t i = 0; i < 60 * STEPS_PER_SECOND && wolf->state != WOLF_FLEEING; i++) {
        play_step(&game);
    }
    assert_int_equal(wolf->state, WOLF_FLEEING);
    assert_int_equal(game.field->world.lost, 0);
    game_release(&game);
}

static void sent_to_a_spot_it_barks_its_way_through_brambles(void **state) {
    (void)state;
    Game game = game_start("dawn");
    put_person_by(&game, KIND_BRAMBLE, (Vec){5 * TILE_SIZE, 2 * TILE_SIZE});
    assert_int_equal(team_send(&game.team, dog_set_of(BOT), &game.field->world, PERSON), BOT);
    play(&game, 12);
    const Vec apart =
        vec_sub(game.field->world.dogs[BOT].position, game.field->world.dogs[PERSON].position);
    assert_true(vec_length(vec_to_pixels(apart)) < TILE_SIZE);
    game_release(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_drives_while_a_person_holds_the_gate),
        cmocka_unit_test(it_takes_the_plate_when_a_nearer_person_does_not),
        cmocka_unit_test(it_opens_a_gate_for_a_person_who_waits_there),
        cmocka_unit_test(it_sees_off_a_wolf_that_a_person_ignores),
        cmocka_unit_test(sent_to_a_spot_it_barks_its_way_through_brambles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
