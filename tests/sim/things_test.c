// Each kind of thing on its own, on an open field of 640 by 384 pixels.
#include <string.h>

#include "base/memory.h"
#include "sim/sketch.h"
#include "sim/thing_tuning.h"
#include "sim/things.h"
#include "support/check.h"

static const DogInput still = {0};
static const DogInput run_right = {.effort = FULL_EFFORT};

static Level open_field(int32_t sheep) {
    static const char *const rows[] = {".........F", "..........", ".....ss...", ".....ss...",
                                       "..........", "D.........", NULL};
    return sketch_level((SketchPlan){.rows = rows, .scale = 4, .sheep = sheep});
}

static Box picture_at(KindId kind, Vec corner) {
    return (Box){corner.x, corner.y, kind_of(kind)->size.x, kind_of(kind)->size.y};
}

static void add_thing(Level *level, Placement thing) {
    level->things[level->thing_count++] = thing;
}

static Level wolf_field(int32_t sheep) {
    Level level = open_field(sheep);
    level.props[level.prop_count++] = (Prop){KIND_CAVE, picture_at(KIND_CAVE, (Vec){16, 16})};
    add_thing(
        &level,
        (Placement){.kind = KIND_WOLF, .box = picture_at(KIND_WOLF, (Vec){0, 0}), .rest = 20});
    return level;
}

static void put_dog(World *world, int32_t dog, Vec pixel) {
    world->dogs[dog].position = vec_to_subpixels(pixel);
}

static Vec dog_pixel(const World *world) {
    return vec_to_pixels(world->dogs[0].position);
}

// Dog 0 gets the input. A bark is pressed whenever it would count.
static void play_steps(World *world, DogInput input, int32_t steps) {
    for (int32_t i = 0; i < steps * TICKS_PER_STEP; i++) {
        DogInput inputs[MAX_DOGS] = {input};
        inputs[0].bark &= dog_may_bark(&world->dogs[0], RULES_PASTURE);
        world_tick(world, inputs);
        assert_world_sound(world);
    }
}

static void play_until_wolf_is(World *world, ThingState state) {
    for (int32_t step = 0; world->things->sprites[0].state != state; step++) {
        assert_true(step < 60 * STEPS_PER_SECOND);
        play_steps(world, still, 1);
    }
}

static void a_dog_slides_round_a_tree_or_a_boulder_from_any_side(void **state) {
    (void)state;
    for (KindId kind = KIND_TREE; kind <= KIND_BOULDER; kind++) {
        Level level = open_field(1);
        const Box box = picture_at(kind, (Vec){150, 130});
        level.props[level.prop_count++] = (Prop){kind, box};
        Field *field = field_in_play(level, 1, 1);
        const Vec middle = vec_sub(box_middle(kind_rectangle(kind, box, 0)), (Vec){7, 7});
        for (int32_t i = 0; i < 16 * 11; i++) {
            const uint8_t heading = (uint8_t)(i % 16 * HEADINGS / 16);
            const Vec way = heading_vector(heading);
            const Vec aside = vec_scale((Vec){-way.y, way.x}, (i / 16 - 5) * 4, UNIT);
            field->world.dogs[0] =
                dog_at(RULES_PASTURE, vec_add(vec_sub(middle, vec_scale(way, 50, UNIT)), aside));
            play_steps(&field->world, (DogInput){.heading = heading, .effort = FULL_EFFORT}, 28);
            assert_true(vec_dot(vec_sub(dog_pixel(&field->world), middle), way) > 24 * UNIT);
        }
        field_destroy(field);
    }
}

static void a_barn_is_solid_but_its_yard_is_open(void **state) {
    (void)state;
    Level level = open_field(1);
    level.props[level.prop_count++] = (Prop){KIND_BARN, picture_at(KIND_BARN, (Vec){100, 100})};
    Field *field = field_in_play(level, 1, 1);
    put_dog(&field->world, 0, (Vec){200, 200});
    play_steps(&field->world, (DogInput){.heading = HEADINGS * 5 / 8, .effort = FULL_EFFORT}, 30);
    assert_true(dog_pixel(&field->world).x == 148 && dog_pixel(&field->world).y == 148);
    // The way home from behind it leads round, not through.
    const Terrain *terrain = &field->terrain;
    assert_true(terrain->fold_distance[terrain_index(terrain, (Vec){80, 160})] >
                terrain->fold_distance[terrain_index(terrain, (Vec){80, 64})] + 5 * WALK_STRAIGHT);
    field_destroy(field);
}

static void fords_and_mud_slow_dogs_and_sheep(void **state) {
    (void)state;
    static const Ground grounds[] = {GROUND_GRASS, GROUND_FORD, GROUND_MUD};
    Vec last = {INT32_MAX, INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(grounds); i++) {
        Level level = open_field(1);
        const size_t first = (size_t)level.width * 4;
        memset(level.ground + first, (int)grounds[i],
               (size_t)level.width * (size_t)level.height - first);
        Field *field = field_in_play(level, 1, 1);
        World *world = &field->world;
        const Vec start = {world->dogs[0].position.x, world->sheep[0].position.x};
        sheep_bolt(&world->sheep[0], 0, 20);
        play_steps(world, run_right, 20);
        const Vec gone =
            vec_sub((Vec){world->dogs[0].position.x, world->sheep[0].position.x}, start);
        assert_true(gone.x < last.x / 10 * 8 && gone.y < last.y / 10 * 8 && gone.y > 0);
        last = gone;
        field_destroy(field);
    }
}

static void a_gate_opens_from_its_plate_and_waits_for_a_dog_in_it(void **state) {
    (void)state;
    Level level = open_field(1);
    add_thing(&level, (Placement){.kind = KIND_GATE, .box = {160, 0, 16, 384}, .link = 1});
    add_thing(
        &level,
        (Placement){.kind = KIND_PLATE, .box = picture_at(KIND_PLATE, (Vec){40, 40}), .link = 1});
    Field *field = field_in_play(level, 2, 1);
    World *world = &field->world;
    play_steps(world, run_right, 40);
    assert_int_equal(dog_pixel(world).x, 160 - SPRITE_SIZE);
    put_dog(world, 1, (Vec){44, 44});
    play_steps(world, still, GATE_SWING + 1);
    assert_int_equal(world->shut, 0);
    play_steps(world, run_right, 3);
    put_dog(world, 1, (Vec){100, 44});
    play_steps(world, still, 40);
    assert_int_equal(world->shut, 0);
    play_steps(world, run_right, 4 + GATE_SWING + 2);
    assert_int_equal(world->shut, thing_set_of(0));
    field_destroy(field);
}

static void a_bramble_falls_to_barks_that_reach_it(void **state) {
    (void)state;
    Level level = open_field(1);
    add_thing(&level, (Placement){.kind = KIND_BRAMBLE, .box = {272, 0, 16, 384}});
    Field *field = field_in_play(level, 1, 1);
    World *world = &field->world;
    const ThingSprite *bramble = &world->things->sprites[0];
    world->dogs[0].heading = 0;
    play_steps(world, (DogInput){.bark = true}, 30);
    play_steps(world, run_right, 50);
    assert_true(bramble->hits == 0 && dog_pixel(world).x == 272 - SPRITE_SIZE);
    play_steps(world, (DogInput){.effort = FULL_EFFORT, .bark = true}, 40);
    assert_true(bramble->state == THING_GONE && bramble->hits == 3 && dog_pixel(world).x > 288);
    field_destroy(field);
}

static void triggers_start_things_and_prompts(void **state) {
    (void)state;
    const Trigger triggers[] = {{.kind = TRIGGER_TIME, .amount = 30},
                                {.kind = TRIGGER_AREA, .area = {200, 0, 32, 64}},
                                {.kind = TRIGGER_PENNED, .amount = 1}};
    Level level = open_field(2);
    for (int32_t i = 0; i < 3; i++) {
        add_thing(
            &level,
            (Placement){.kind = KIND_GATE, .box = {i * 16, 0, 16, 16}, .trigger = triggers[i]});
        level.prompts[level.prompt_count++] = (Prompt){.trigger = triggers[i], .steps = 100};
    }
    Field *field = field_in_play(level, 1, 1);
    World *world = &field->world;
    play_steps(world, still, 30);
    assert_true(world->shut == 7 && world->things->prompt == 0);
    play_steps(world, still, GATE_SWING);
    assert_true(world->shut == 6 && world->things->prompt == 1);
    put_dog(world, 0, (Vec){200, 20});
    play_steps(world, still, GATE_SWING);
    assert_true(world->shut == 4 && world->things->prompt == 1);
    put_dog(world, 0, (Vec){100, 100});
    play_steps(world, still, PROMPT_LEAST_STEPS);
    assert_int_equal(world->things->prompt, 2);
    play_steps(world, still, 100);
    assert_true(world->shut == 4 && world->things->prompt == 0);
    world->sheep[0].position = vec_to_subpixels((Vec){550, 20});
    sheep_bolt(&world->sheep[0], 0, 30);
    play_steps(world, still, 30);
    assert_true(world->shut == 0 && world->things->prompt == 3);
    field_destroy(field);
}

static void a_wolf_takes_the_straggler_and_too_many_lose_the_round(void **state) {
    (void)state;
    Level level = wolf_field(20);
    level.spare_sheep = 1;
    Field *field = field_in_play(level, 1, 1);
    World *world = &field->world;
    world->sheep[7].position = vec_to_subpixels((Vec){420, 20});
    play_until_wolf_is(world, WOLF_DRAGGING);
    assert_int_equal(world->things->sprites[0].sheep, 7);
    play_until_wolf_is(world, THING_WAITING);
    assert_true(world->sheep[7].plight == PLIGHT_LOST && world->lost == 1 && !world_lost(world));
    play_until_wolf_is(world, WOLF_ENTERING);
    play_until_wolf_is(world, THING_WAITING);
    assert_true(world_lost(world) && !world_won(world));
    field_destroy(field);
}

static void the_last_sheep_left_wins_the_round(void **state) {
    (void)state;
    Level level = wolf_field(2);
    level.spare_sheep = 1;
    Field *field = field_in_play(level, 1, 1);
    World *world = &field->world;
    play_until_wolf_is(world, WOLF_DRAGGING);
    Sheep *other = &world->sheep[1 - world->things->sprites[0].sheep];
    other->position = vec_to_subpixels((Vec){550, 20});
    sheep_bolt(other, 0, 30);
    play_steps(world, still, 30);
    assert_true(world->penned == 1 && !world_won(world));
    play_until_wolf_is(world, THING_WAITING);
    assert_true(world_won(world));
    field_destroy(field);
}

// How many ticks it takes dogs at its heels to make a wolf let go.
static int32_t ticks_to_rescue(int32_t dogs) {
    Field *field = field_in_play(wolf_field(1), dogs, 1);
    World *world = &field->world;
    const ThingSprite *wolf = &world->things->sprites[0];
    play_until_wolf_is(world, WOLF_DRAGGING);
    const int32_t start = world->tick;
    while (wolf->state == WOLF_DRAGGING) {
        DogInput inputs[MAX_DOGS] = {0};
        for (int32_t k = 0; k < dogs; k++) {
            put_dog(world, k, (Vec){wolf->x, wolf->y + 40});
            world->dogs[k].heading = HEADINGS * 3 / 4;
            inputs[k].bark = dog_may_bark(&world->dogs[k], RULES_PASTURE);
        }
        world_tick(world, inputs);
    }
    const int32_t ticks = world->tick - start;
    assert_true(wolf->state == WOLF_FLEEING && world->sheep[0].plight == PLIGHT_NONE);
    play_until_wolf_is(world, THING_WAITING);
    assert_int_equal(world->lost, 0);
    field_destroy(field);
    return ticks;
}

static void two_dogs_see_a_wolf_off_far_faster_than_one(void **state) {
    (void)state;
    assert_true(ticks_to_rescue(2) * 3 < ticks_to_rescue(1));
}

static void a_howl_dazes_a_dog_unless_its_pool_is_empty(void **state) {
    (void)state;
    for (int32_t empty = 0; empty < 2; empty++) {
        Field *field = field_in_play(wolf_field(1), 1, 1);
        World *world = &field->world;
        const ThingSprite *wolf = &world->things->sprites[0];
        play_until_wolf_is(world, WOLF_HOWLING);
        play_steps(world, still, WOLF_HOWL_WARNING - 1);
        for (int32_t i = 0; i < empty * MAX_HOWLS; i++) {
            wave_launch(world->howls, MAX_HOWLS, (Wave){.origin = {0, 200}, .kind = KIND_HOWL});
        }
        put_dog(world, 0, (Vec){wolf->x, wolf->y + 60});
        play_steps(world, still, 8);
        assert_int_equal(wolf->calls, 1);
        const Dog before = world->dogs[0];
        play_steps(world, (DogInput){.effort = FULL_EFFORT, .bark = true}, 4);
        assert_int_equal(world->dogs[0].position.x > before.position.x, empty);
        assert_int_equal(world->dogs[0].barks != before.barks, empty);
        play_until_wolf_is(world, WOLF_DRAGGING);
        play_steps(world, still, HOWL_DAZE_TICKS / TICKS_PER_STEP);
        assert_true(world->dogs[0].dazed == 0 && world->howls[0].steps_left == 0);
        field_destroy(field);
    }
}

static void a_bark_that_leaves_the_field_goes_back_to_its_pool(void **state) {
    (void)state;
    Level level = open_field(1);
    Wave pool[2] = {0};
    wave_launch(pool, 2, (Wave){.origin = {620, 200}, .kind = KIND_BARK});
    wave_launch(pool, 2, (Wave){.origin = {300, 200}, .kind = KIND_BARK});
    for (int32_t step = 0; step < 6; step++) {
        waves_advance(pool, 2, &level);
    }
    assert_true(pool[0].steps_left == 0 && pool[1].steps_left > 0);
    level_release(&level);
}

static void a_cart_gathers_speed_and_parts_the_flock(void **state) {
    (void)state;
    Level level = open_field(50);
    add_thing(&level, (Placement){.kind = KIND_CART, .box = picture_at(KIND_CART, (Vec){0, 172})});
    Field *field = field_in_play(level, 1, 1);
    World *world = &field->world;
    const ThingSprite *cart = &world->things->sprites[0];
    assert_int_equal(cart->x, -40);
    put_dog(world, 0, (Vec){100, 180});
    play_steps(world, still, 20);
    assert_true(cart->x < 0);
    while (cart->x < 440) {
        play_steps(world, still, 1);
    }
    int32_t sides[3] = {0};
    for (int32_t id = 0; id < world->sheep_count; id++) {
        const int32_t y = vec_to_pixels(world->sheep[id].position).y;
        sides[(y > 177 - SPRITE_SIZE) + (y >= 207)]++;
    }
    assert_true(sides[0] > 10 && sides[1] <= 2 && sides[2] > 10);
    assert_true(dog_pixel(world).y <= 177 - SPRITE_SIZE);
    play_steps(world, still, 30);
    assert_int_equal(cart->state, THING_GONE);
    field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dog_slides_round_a_tree_or_a_boulder_from_any_side),
        cmocka_unit_test(a_barn_is_solid_but_its_yard_is_open),
        cmocka_unit_test(fords_and_mud_slow_dogs_and_sheep),
        cmocka_unit_test(a_gate_opens_from_its_plate_and_waits_for_a_dog_in_it),
        cmocka_unit_test(a_bramble_falls_to_barks_that_reach_it),
        cmocka_unit_test(triggers_start_things_and_prompts),
        cmocka_unit_test(a_wolf_takes_the_straggler_and_too_many_lose_the_round),
        cmocka_unit_test(the_last_sheep_left_wins_the_round),
        cmocka_unit_test(two_dogs_see_a_wolf_off_far_faster_than_one),
        cmocka_unit_test(a_howl_dazes_a_dog_unless_its_pool_is_empty),
        cmocka_unit_test(a_bark_that_leaves_the_field_goes_back_to_its_pool),
        cmocka_unit_test(a_cart_gathers_speed_and_parts_the_flock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
