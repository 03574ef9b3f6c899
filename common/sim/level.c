#include "sim/level.h"

#include <stdlib.h>

#include "base/memory.h"

static const struct {
    const char *name;
    int32_t max_dogs, max_sheep;
} rule_sets[RULES_COUNT] = {
    [RULES_CLASSIC] = {"classic", MAX_CLASSIC_DOGS, MAX_CLASSIC_SHEEP},
    [RULES_PASTURE] = {"pasture", MAX_DOGS, MAX_SHEEP},
};

static const struct {
    const char *name;
    int32_t pace; // 0 for solid ground
} grounds[GROUND_COUNT] = {
    [GROUND_GRASS] = {"grass", UNIT},
    [GROUND_WATER] = {"water", 0},
    [GROUND_FENCE] = {"fence", 0},
    [GROUND_FOLD] = {"fold", UNIT},
    [GROUND_PATH] = {"path", UNIT},
    [GROUND_FLOWERS] = {"flowers", UNIT},
    [GROUND_HEDGE] = {"hedge", 0},
    [GROUND_ROCK] = {"rock", 0},
    [GROUND_FORD] = {"ford", UNIT * 5 / 8},
    [GROUND_MUD] = {"mud", UNIT * 7 / 16},
    [GROUND_BLACK_FOLD] = {"black fold", UNIT},
};

const char *rules_name(Rules rules) {
    return rule_sets[rules].name;
}

int32_t rules_max_dogs(Rules rules) {
    return rule_sets[rules].max_dogs;
}

int32_t rules_max_sheep(Rules rules) {
    return rule_sets[rules].max_sheep;
}

const char *ground_name(Ground ground) {
    return grounds[ground].name;
}

bool ground_is_solid(Ground ground) {
    return grounds[ground].pace == 0;
}

int32_t ground_pace(Ground ground) {
    return grounds[ground].pace;
}

const char *medal_name(Medal medal) {
    static const char *const names[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};
    return names[medal];
}

Medal level_medal(const Level *level, int32_t steps) {
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && steps > level->medal_steps[medal]) {
        medal--;
    }
    return medal;
}

// Just off the field, at the head of its lane.
static Vec cart_start(const Level *level, const Placement *cart) {
    const Box box = cart->box;
    const Vec starts[] = {[FACING_RIGHT] = {-box.width, box.y},
                          [FACING_DOWN] = {box.x, -box.height},
                          [FACING_LEFT] = {level_field(level).width, box.y},
                          [FACING_UP] = {box.x, level_field(level).height}};
    return starts[cart->facing];
}

ThingSprite thing_at_start(const Level *level, int32_t thing) {
    const Placement *placed = &level->things[thing];
    Vec pixel = {placed->box.x, placed->box.y};
    if (placed->kind == KIND_WOLF) {
        pixel = cave_lair(level->props[placed->link].box);
    } else if (placed->kind == KIND_CART) {
        pixel = cart_start(level, placed);
    }
    return (ThingSprite){.x = (int16_t)pixel.x,
                         .y = (int16_t)pixel.y,
                         .state = THING_WAITING,
                         .facing = (uint8_t)placed->facing,
                         .amount = (uint8_t)kind_of(placed->kind)->hit_points,
                         .sheep = NO_SHEEP};
}

Level level_copy(const Level *level) {
    Level copy = *level;
    copy.ground = duplicate(level->ground, (size_t)level->width * (size_t)level->height, 1);
    return copy;
}

void level_release(Level *level) {
    free(level->ground);
    *level = (Level){0};
}
