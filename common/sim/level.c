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
    bool solid;
} grounds[GROUND_COUNT] = {
    [GROUND_GRASS] = {"grass", false}, [GROUND_WATER] = {"water", true},
    [GROUND_FENCE] = {"fence", true},  [GROUND_FOLD] = {"fold", false},
    [GROUND_PATH] = {"path", false},   [GROUND_FLOWERS] = {"flowers", false},
    [GROUND_HEDGE] = {"hedge", true},  [GROUND_ROCK] = {"rock", true},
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
    return grounds[ground].solid;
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
