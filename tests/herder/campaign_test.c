// Every campaign level can be won, and takes winning. For the long form, see docs/campaign.md.
#include "base/memory.h"
#include "level/level_file.h"
#include "replay/take.h"
#include "support/check.h"

enum { CAMPAIGN_LEVELS = 12, TIME_LIMIT = 10 * 60, IDLE_SECONDS = 60 };

// Each with a round begun by the dogs that it is made for, or by `dogs` if that is not 0.
static void for_each_level(int32_t dogs, void (*check)(Take *take, void *context), void *context) {
    int32_t count = 0;
    for (size_t i = 0; level_shipped_name(i) != NULL; i++) {
        if (level_group(level_shipped_name(i)) == LEVEL_GROUP_CAMPAIGN) {
            Take *take = take_start(level_shipped_name(i), dogs, 1);
            check(take, context);
            take_destroy(take);
            count++;
        }
    }
    assert_int_equal(count, CAMPAIGN_LEVELS);
}

static void expect_bronze(Take *take, void *context) {
    (void)context;
    const World *world = &take->world;
    take_finish(take, TIME_LIMIT * STEPS_PER_SECOND);
    if (!world_won(world) ||
        level_medal(&take->level, world->tick / TICKS_PER_STEP) < MEDAL_BRONZE) {
        fail_msg("%s: %d of %d penned after %d s", take->level.title, world->penned,
                 world->sheep_count, world->tick / TICKS_PER_SECOND);
    }
}

static void bots_earn_a_medal_on_every_level(void **state) {
    (void)state;
    for_each_level(0, expect_bronze, NULL);
}

static void expect_few_penned(Take *take, void *context) {
    (void)context;
    while (take->world.tick < IDLE_SECONDS * TICKS_PER_SECOND) {
        world_tick(&take->world, (DogInput[MAX_DOGS]){{0}});
    }
    assert_true(take->world.penned < take->world.sheep_count / 4);
}

static void a_dog_that_stands_still_gets_nowhere(void **state) {
    (void)state;
    for_each_level(1, expect_few_penned, NULL);
}

typedef struct {
    int32_t kinds[KIND_COUNT], grounds[GROUND_COUNT];
    int32_t nights, partners;
} Tally;

static void tally_level(Take *take, void *context) {
    Tally *tally = context;
    const Level *level = &take->level;
    for (int32_t i = 0; i < level->prop_count; i++) {
        tally->kinds[level->props[i].kind]++;
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        tally->kinds[level->things[i].kind]++;
    }
    for (int32_t i = 0; i < level->width * level->height; i++) {
        tally->grounds[level->ground[i]]++;
    }
    tally->nights += level->night;
    tally->partners += level->needs_partner;
    assert_true(level->prompt_count > 0 && level->medal_steps[MEDAL_GOLD] > 0);
    assert_true(!level->needs_partner || level->intended_dogs > 1);
}

static void the_levels_use_everything_between_them(void **state) {
    (void)state;
    Tally tally = {0};
    for_each_level(0, tally_level, &tally);
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        assert_true(tally.kinds[kind] > 0 || kind_is(kind, KIND_PROJECTILE));
    }
    for (size_t ground = 0; ground < COUNT_OF(tally.grounds); ground++) {
        assert_true(tally.grounds[ground] > 0);
    }
    assert_true(tally.nights >= 1 && tally.partners >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_earn_a_medal_on_every_level),
        cmocka_unit_test(a_dog_that_stands_still_gets_nowhere),
        cmocka_unit_test(the_levels_use_everything_between_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
