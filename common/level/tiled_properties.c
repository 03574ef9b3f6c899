#include "level/tiled_properties.h"

#include <string.h>

#include "base/files.h"
#include "base/text.h"

static void read_title(json_t *map, const char *path, Level *level) {
    const Label title = tiled_label(tiled_property(map, "title"));
    TEXT_COPY(level->title, title.text);
    if (level->title[0] == '\0') {
        const char *name = path_name(path);
        text_clean(level->title, sizeof level->title, name, strcspn(name, "."));
    }
}

static bool read_rules(json_t *map, Level *level, Problem *problem) {
    const json_t *value = tiled_property(map, "rules");
    const Label name = tiled_label(value);
    Label known = {0};
    for (Rules rules = 0; rules < RULES_COUNT; rules++) {
        if (value != NULL ? label_is(&name, rules_name(rules)) : rules == RULES_PASTURE) {
            level->rules = rules;
            return true;
        }
        label_append(&known, rules_name(rules));
    }
    return FAIL(problem, "\"rules\" must be one of %s, not \"%s\"", known.text, name.text);
}

static bool read_optional(json_t *map, const char *name, int32_t low, int32_t high, int32_t *whole,
                          Problem *problem) {
    const json_t *value = tiled_property(map, name);
    return value == NULL || tiled_whole(value, name, low, high, whole, problem);
}

static bool locate(Problem *problem) {
    problem_locate(problem, "Map > Map Properties > Custom Properties");
    return false;
}

bool tiled_read_properties(json_t *map, const char *path, Level *level, Problem *problem) {
    read_title(map, path, level);
    level->intended_dogs = 1;
    return (read_rules(map, level, problem) &&
            tiled_whole(tiled_property(map, "sheep"), "sheep", 1, rules_max_sheep(level->rules),
                        &level->sheep_count, problem) &&
            read_optional(map, "dogs", 1, rules_max_dogs(level->rules), &level->intended_dogs,
                          problem) &&
            read_optional(map, "black sheep", 0, level->sheep_count - 1, &level->black_sheep,
                          problem) &&
            tiled_yes(tiled_property(map, "night"), "night", &level->night, problem) &&
            tiled_yes(tiled_property(map, "partner"), "partner", &level->needs_partner, problem)) ||
           locate(problem);
}

static bool has_wolves(const Level *level) {
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->things[i].kind == KIND_WOLF) {
            return true;
        }
    }
    return false;
}

static bool read_medals(json_t *map, Level *level, Problem *problem) {
    int32_t *steps = level->medal_steps;
    Medal better = MEDAL_NONE;
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        const json_t *value = tiled_property(map, medal_name(medal));
        if (value == NULL) {
            continue;
        }
        if (!tiled_steps(value, medal_name(medal), &steps[medal], problem)) {
            return false;
        }
        if (steps[medal] < steps[better]) {
            return FAIL(problem, "\"%s\" must not be a shorter time than \"%s\"", medal_name(medal),
                        medal_name(better));
        }
        better = medal;
    }
    return true;
}

bool tiled_read_goals(json_t *map, Level *level, Problem *problem) {
    int32_t save = level->sheep_count - (has_wolves(level) ? level->sheep_count / 4 : 0);
    const bool read = read_optional(map, "save", 1, level->sheep_count, &save, problem) &&
                      read_medals(map, level, problem);
    level->spare_sheep = level->sheep_count - save;
    return read || locate(problem);
}
