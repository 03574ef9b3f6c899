#include "sim/classic.h"

enum { FEAR_RANGE = 10, BARK_FEAR = 5 };

// 64 bits, because the dogs' push grows with the square of the field's size.
typedef struct {
    int64_t x, y;
} Urge;

typedef struct {
    Facing ways[3];
    int32_t count;
} Choices;

bool touches_sheep(Vec pixel, const Sheep *sheep, int32_t count, const Sheep *except) {
    for (int32_t i = 0; i < count; i++) {
        if (&sheep[i] != except && sprites_touch(pixel, vec_to_pixels(sheep[i].position))) {
            return true;
        }
    }
    return false;
}

bool touches_dog(Vec pixel, const World *world) {
    for (int32_t k = 0; world->present >> k != 0; k++) {
        if (dog_set_has(world->present, k) &&
            sprites_touch(pixel, vec_to_pixels(world->dogs[k].position))) {
            return true;
        }
    }
    return false;
}

Sheep classic_new_sheep(Random *random) {
    const int32_t flocking = 100 + random_below(random, 100);
    const int16_t calm = (int16_t)random_below(random, 20);
    // It shows frame 0, which faces up, until it first acts.
    return (Sheep){
        .flocking = (uint8_t)flocking, .timidity = calm, .fear = calm, .facing = FACING_UP};
}

static void change_fear(Sheep *sheep, int32_t change) {
    sheep->fear =
        (int16_t)clamp32(sheep->fear + change, sheep->timidity, sheep->timidity + FEAR_RANGE);
}

void classic_bark(World *world, const Dog *dog) {
    (void)dog;
    for (int32_t i = 0; i < world->sheep_count; i++) {
        change_fear(&world->sheep[i], BARK_FEAR);
    }
}

// Also finds the sheep's position less the nearest dog's.
static Urge push_of_dogs(const World *world, const Sheep *sheep, Vec *from_nearest) {
    const int64_t width = world->level->width * TILE_SIZE;
    const int64_t height = world->level->height * TILE_SIZE;
    Urge push = {0, 0};
    int32_t nearest = INT32_MAX;
    for (int32_t k = 0; world->present >> k != 0; k++) {
        if (!dog_set_has(world->present, k)) {
            continue;
        }
        const Vec away = vec_to_pixels(vec_sub(sheep->position, world->dogs[k].position));
        const int32_t squared = max32(vec_dot(away, away), 1);
        push.x += sheep->fear * width * width * away.x / squared;
        push.y += sheep->fear * height * height * away.y / squared;
        if (squared < nearest) {
            nearest = squared;
            *from_nearest = away;
        }
    }
    return push;
}

static Vec pull_of_flock(const Flock *flock, const Sheep *sheep) {
    const Vec apart =
        vec_sub(vec_scale(vec_to_pixels(sheep->position), flock->count, 1), flock->sum);
    return vec_scale(apart, sheep->flocking, max32(flock->count - 1, 1));
}

static Facing along_axis(bool vertical, bool positive) {
    static const Facing ways[2][2] = {{FACING_LEFT, FACING_RIGHT}, {FACING_UP, FACING_DOWN}};
    return ways[vertical][positive];
}

static Choices choose_ways(Urge urge, Random *random) {
    const bool vertical = max64(urge.y, -urge.y) > max64(urge.x, -urge.x);
    const int64_t along = vertical ? urge.y : urge.x;
    const int64_t across = vertical ? urge.x : urge.y;
    const bool positive = across != 0 ? across > 0 : random_below(random, 2) == 1;
    return (Choices){{along_axis(vertical, along > 0), along_axis(!vertical, positive),
                      along_axis(!vertical, !positive)},
                     across != 0 ? 2 : 3};
}

static bool try_way(World *world, Sheep *sheep, Facing way) {
    const Vec to = vec_add(vec_to_pixels(sheep->position), facing_step(way));
    const uint8_t cover = terrain_cover(world->terrain, to);
    const bool in_fold = (cover & TILE_OUTSIDE) == 0;
    if ((cover & TILE_SOLID) != 0 || (sheep->penned && !in_fold) ||
        touches_sheep(to, world->sheep, world->sheep_count, sheep) || touches_dog(to, world)) {
        return false;
    }
    world->penned += in_fold && !sheep->penned;
    sheep->penned = in_fold;
    sheep->position = vec_to_subpixels(to);
    sheep->facing = (uint8_t)way;
    sheep->gait = GAIT_WALK;
    return true;
}

Vec classic_move_sheep(World *world, Sheep *sheep, Flock *flock) {
    Vec from_dog = {0, 0};
    const Urge push = push_of_dogs(world, sheep, &from_dog);
    const Vec pull = pull_of_flock(flock, sheep);
    const Choices choices = choose_ways((Urge){push.x - pull.x, push.y - pull.y}, &world->random);
    for (int32_t i = 0; i < choices.count; i++) {
        if (try_way(world, sheep, choices.ways[i])) {
            flock->sum = vec_add(flock->sum, facing_step(choices.ways[i]));
            return from_dog;
        }
    }
    sheep->facing = (uint8_t)facing_of(vec_scale(from_dog, -1, 1));
    sheep->gait = GAIT_STAND;
    return from_dog;
}

static void act(World *world, Sheep *sheep, Flock *flock) {
    change_fear(sheep, random_below(&world->random, 4) - 2);
    const Vec from_dog = classic_move_sheep(world, sheep, flock);
    const int32_t odds = max32(abs32(from_dog.x) + abs32(from_dog.y) - 10, 1);
    if (random_below(&world->random, odds) == 0) {
        sheep->bleats++;
    }
}

void classic_step_flock(World *world) {
    Flock flock = {.count = world->sheep_count};
    for (int32_t i = 0; i < world->sheep_count; i++) {
        flock.sum = vec_add(flock.sum, vec_to_pixels(world->sheep[i].position));
    }
    // Sheep i's clock is i plus the steps played, so none needs to keep one.
    const int32_t steps = world->tick / TICKS_PER_STEP;
    for (int32_t i = 0; i < world->sheep_count; i++) {
        if ((i + steps) % CLASSIC_SHEEP_PACE == 0) {
            act(world, &world->sheep[i], &flock);
        }
    }
}
