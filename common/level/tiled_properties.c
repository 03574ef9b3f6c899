#include "level/tiled_properties.h"

#include <string.h>

#include "base/files.h"
#include "base/text.h"

static void read_title(json_t *map, const char *path, Level *level) {
    const Label title = tiled_label(tiled_property(map, "title"));
    TEXT_COPY(level->title, title.text);
    if (level->title[0] == '\0') {
        const char *name = path_name(path);
        const char *ending = strrchr(name, '.');
        text_clean(level->title, sizeof level->title, name,
                   ending != NULL ? (size_t)(ending - name) : strlen(name));
    }
}

// Leaves `*chosen` as it is if the map does not say.
static bool read_choice(json_t *map, const char *property, const char *const *names, int32_t count,
                        int32_t *chosen, Problem *problem) {
    const json_t *value = tiled_property(map, property);
    const Label name = tiled_label(value);
    Label known = {0};
    for (int32_t i = 0; i < count; i++) {
        if (label_is(&name, names[i])) {
            *chosen = i;
            return true;
        }
        label_append(&known, names[i]);
    }
    return value == NULL ||
           FAIL(problem, "\"%s\" must be one of %s, not \"%s\"", property, known.text, name.text);
}

static bool read_rules(json_t *map, Level *level, Problem *problem) {
    const char *names[RULES_COUNT];
    for (Rules rules = 0; rules < RULES_COUNT; rules++) {
        names[rules] = rules_name(rules);
    }
    int32_t chosen = RULES_PASTURE;
    const bool read = read_choice(map, "rules", names, RULES_COUNT, &chosen, problem);
    level->rules = (Rules)chosen;
    return read;
}

static bool read_mood(json_t *map, Level *level, Problem *problem) {
    int32_t country = COUNTRY_SUMMER;
    int32_t sky = SKY_NOON;
    int32_t weather = WEATHER_FAIR;
    const bool read =
        read_choice(map, "country", country_names, COUNTRY_COUNT, &country, problem) &&
        read_choice(map, "sky", sky_names, SKY_NIGHT, &sky, problem) &&
        read_choice(map, "weather", weather_names, WEATHER_COUNT, &weather, problem);
    level->mood = (Mood){(CountryId)country, (SkyId)sky, (Weather)weather};
    return read;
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
    return (read_rules(map, level, problem) && read_mood(map, level, problem) &&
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
