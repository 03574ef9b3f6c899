#include "level/level_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "level/label.h"
#include "level/tiled_map.h"

enum { MAX_MAP_BYTES = 16 << 20 };

typedef struct {
    const char *name;
    LevelGroup group;
} Shipped;

static const Shipped shipped[] = {
    {"classic", LEVEL_GROUP_CLASSIC},      {"paddock", LEVEL_GROUP_OPEN_FIELDS},
    {"meadow", LEVEL_GROUP_OPEN_FIELDS},   {"downs", LEVEL_GROUP_OPEN_FIELDS},
    {"stampede", LEVEL_GROUP_OPEN_FIELDS}, {"dawn", LEVEL_GROUP_CAMPAIGN},
    {"orchard", LEVEL_GROUP_CAMPAIGN},     {"brook", LEVEL_GROUP_CAMPAIGN},
    {"thicket", LEVEL_GROUP_CAMPAIGN},     {"latch", LEVEL_GROUP_CAMPAIGN},
    {"haylane", LEVEL_GROUP_CAMPAIGN},     {"crag", LEVEL_GROUP_CAMPAIGN},
    {"market", LEVEL_GROUP_CAMPAIGN},      {"locks", LEVEL_GROUP_CAMPAIGN},
    {"moor", LEVEL_GROUP_CAMPAIGN},        {"banks", LEVEL_GROUP_CAMPAIGN},
    {"drove", LEVEL_GROUP_CAMPAIGN},
};

static const Shipped *find_shipped(const char *typed) {
    const Label name = label_of(typed);
    for (size_t i = 0; i < COUNT_OF(shipped); i++) {
        if (label_is(&name, shipped[i].name)) {
            return &shipped[i];
        }
    }
    return NULL;
}

const char *level_shipped_name(size_t index) {
    return index < COUNT_OF(shipped) ? shipped[index].name : NULL;
}

const char *level_shipped_as(const char *typed) {
    const Shipped *level = find_shipped(typed);
    return level != NULL ? level->name : NULL;
}

LevelGroup level_group(const char *name) {
    const Shipped *level = find_shipped(name);
    return level != NULL ? level->group : LEVEL_GROUP_CUSTOM;
}

const char *level_after(const char *name) {
    const Shipped *level = find_shipped(name);
    if (level == NULL) {
        return NULL;
    }
    size_t next = (size_t)(level - shipped);
    do {
        next = (next + 1) % COUNT_OF(shipped);
    } while (shipped[next].group != level->group);
    return shipped[next].name;
}

static Path find_level(const char *name_or_path) {
    const char *name = level_shipped_as(name_or_path);
    return name != NULL ? os_shipped_path(path_format("levels/%s.tmj", name).text)
                        : path_format("%s", name_or_path);
}

static void explain_unknown_name(const char *name, Problem *problem) {
    Problem names = {0};
    for (size_t i = 0; i < COUNT_OF(shipped); i++) {
        const Problem before = names;
        problem_set(&names, "%s%s, ", before.text, shipped[i].name);
    }
    problem_set(problem, "there is no level called \"%s\": choose %sor give the path of a map",
                label_of(name).text, names.text);
}

bool level_load(const char *name_or_path, Level *level, Problem *problem) {
    *level = (Level){0};
    const Path path = find_level(name_or_path);
    size_t length = 0;
    char *text = file_read_text(path.text, MAX_MAP_BYTES, &length, problem);
    if (text == NULL && strpbrk(path.text, "/.") == NULL) {
        explain_unknown_name(name_or_path, problem);
        return false;
    }
    const bool loaded = text != NULL && tiled_read_map(text, length, path.text, level, problem);
    free(text);
    if (!loaded) {
        problem_locate(problem, "%s", path.text);
    }
    return loaded;
}
