// Every campaign level can be won, and takes winning. For the long form, see docs/campaign.md.
#include "base/memory.h"
#include "herder/team.h"
#include "level/level_file.h"
#include "support/check.h"

enum { CAMPAIGN_LEVELS = 12, TIME_LIMIT = 10 * 60, IDLE_SECONDS = 60 };

typedef struct {
    Level level;
    Terrain terrain;
    World world;
} Venture;

static void for_each_level(void (*check)(Venture *venture, void *context), void *context) {
    int32_t count = 0;
    for (size_t i = 0; level_shipped_name(i) != NULL; i++) {
        if (level_group(level_shipped_name(i)) == LEVEL_GROUP_CAMPAIGN) {
            Venture venture;
            Problem problem;
            if (!level_load(level_shipped_name(i), &venture.level, &problem)) {
                fail_msg("%s", problem.text);
            }
            venture.terrain = terrain_make(&venture.level);
            venture.world = world_make(&venture.level, &venture.terrain);
            check(&venture, context);
            world_release(&venture.world);
            terrain_release(&venture.terrain);
            level_release(&venture.level);
            count++;
        }
    }
    assert_int_equal(count, CAMPAIGN_LEVELS);
}

// With no bots, one dog stands still.
static bool wins(World *world, int64_t seed, int32_t bots, int32_t seconds) {
    Problem problem;
    assert_true(world_start(world, seed, dog_set_first(max32(bots, 1)), &problem));
    Team team = {0};
    Frame frame = frame_make(world->level);
    while (!world_won(world) && !world_lost(world) && world->tick < seconds * TICKS_PER_SECOND) {
        if (bots > 0 && world->tick % TICKS_PER_STEP == 0) {
            frame_capture(&frame, world);
        }
        DogInput inputs[MAX_DOGS] = {{0}};
        team_steer(&team, dog_set_first(bots), world, &frame, inputs);
        world_tick(world, inputs);
    }
    frame_release(&frame);
    team_release(&team);
    return world_won(world);
}

static void expect_bronze(Venture *venture, void *context) {
    (void)context;
    const Level *level = &venture->level;
    if (!wins(&venture->world, 1, level->intended_dogs, TIME_LIMIT) ||
        level_medal(level, venture->world.tick / TICKS_PER_STEP) < MEDAL_BRONZE) {
        fail_msg("%s: %d of %d penned after %d s", level->title, venture->world.penned,
                 level->sheep_count, venture->world.tick / TICKS_PER_SECOND);
    }
}

static void bots_earn_a_medal_on_every_level(void **state) {
    (void)state;
    for_each_level(expect_bronze, NULL);
}

static void expect_none_penned(Venture *venture, void *context) {
    (void)context;
    assert_false(wins(&venture->world, 1, 0, IDLE_SECONDS));
    assert_true(venture->world.penned < venture->level.sheep_count / 4);
}

static void a_dog_that_stands_still_gets_nowhere(void **state) {
    (void)state;
    for_each_level(expect_none_penned, NULL);
}

typedef struct {
    int32_t kinds[KIND_COUNT], grounds[GROUND_COUNT];
    int32_t nights, partners;
} Tally;

static void tally_level(Venture *venture, void *context) {
    Tally *tally = context;
    const Level *level = &venture->level;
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
    for_each_level(tally_level, &tally);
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
