#include "level/tiled_placing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "level/tiled_links.h"

enum {
    USUAL_REST = 20 * STEPS_PER_SECOND,
    USUAL_PROMPT_STEPS = 8 * STEPS_PER_SECOND,
};

static bool is_rectangle(const MapObject *object) {
    return object->size.x >= SPRITE_SIZE && object->size.y >= SPRITE_SIZE;
}

static bool check_rectangle(const MapObject *object, const char *what, Problem *problem) {
    return is_rectangle(object) ||
           FAIL(problem, "%s must be a rectangle, a tile or more each way", what);
}

static bool check_room(int32_t count, int32_t most, const char *what, Problem *problem) {
    return count < most || FAIL(problem, "a map has at most %d %s", most, what);
}

static bool add_dog_start(const MapObject *object, Level *level, Problem *problem) {
    if (!check_room(level->dog_start_count, MAX_DOGS, "dog starts", problem)) {
        return false;
    }
    level->dog_starts[level->dog_start_count++] =
        object_centred(object, (Vec){SPRITE_SIZE, SPRITE_SIZE});
    return true;
}

static bool add_flock_area(const MapObject *object, Level *level, Problem *problem) {
    if (!check_room(level->flock_area_count, MAX_FLOCK_AREAS, "flock areas", problem) ||
        !check_rectangle(object, "a flock area", problem)) {
        return false;
    }
    level->flock_areas[level->flock_area_count++] = object_area(object, level);
    return true;
}

static bool read_optional_steps(const MapObject *object, const char *name, int32_t *steps,
                                Problem *problem) {
    const json_t *value = tiled_property(object->json, name);
    return value == NULL || tiled_steps(value, name, steps, problem);
}

// Tiled lets text run over several lines, and a prompt is shown as one.
static void join_lines(char *text) {
    for (char *gap = strpbrk(text, "\n\t"); gap != NULL; gap = strpbrk(gap, "\n\t")) {
        *gap = ' ';
    }
}

static bool read_prompt_text(const MapObject *object, Prompt *prompt, Problem *problem) {
    const json_t *value = tiled_property(object->json, "text");
    char typed[2 * PROMPT_CAPACITY];
    snprintf(typed, sizeof typed, "%s", json_is_string(value) ? json_string_value(value) : "");
    join_lines(typed);
    char clean[sizeof typed];
    TEXT_COPY(clean, typed);
    if (clean[0] == '\0' || strlen(clean) >= PROMPT_CAPACITY) {
        return FAIL(problem, "a prompt needs a property \"text\" of at most %d bytes",
                    PROMPT_CAPACITY - 1);
    }
    TEXT_COPY(prompt->text, clean);
    return true;
}

static bool add_prompt(const MapObjects *objects, const MapObject *object, Level *level,
                       Problem *problem) {
    Prompt prompt = {.steps = USUAL_PROMPT_STEPS};
    if (!check_room(level->prompt_count, MAX_PROMPTS, "prompts", problem) ||
        !read_prompt_text(object, &prompt, problem) ||
        !read_optional_steps(object, "seconds", &prompt.steps, problem) ||
        !read_trigger(objects, object, level, &prompt.trigger, problem)) {
        return false;
    }
    if (prompt.trigger.kind == TRIGGER_AT_ONCE && is_rectangle(object)) {
        prompt.trigger = (Trigger){.kind = TRIGGER_AREA, .area = object_area(object, level)};
    }
    level->prompts[level->prompt_count++] = prompt;
    return true;
}

static int32_t nearest_tile_edge(double pixels) {
    return (int32_t)lround(pixels / TILE_SIZE) * TILE_SIZE;
}

static Box box_of(const MapObject *object) {
    const Vec size = kind_of((KindId)object->class)->size;
    const Vec corner = object_centred(object, size);
    if (!kind_is((KindId)object->class, KIND_STRETCHES)) {
        return (Box){corner.x, corner.y, size.x, size.y};
    }
    // A side that is thinner than a tile takes the tile under its middle.
    const int32_t left = nearest_tile_edge(fmin(object->corner.x, corner.x));
    const int32_t top = nearest_tile_edge(fmin(object->corner.y, corner.y));
    return (Box){left, top,
                 max32(nearest_tile_edge(object->corner.x + object->size.x) - left, size.x),
                 max32(nearest_tile_edge(object->corner.y + object->size.y) - top, size.y)};
}

static bool add_prop(const MapObject *object, Level *level, Problem *problem) {
    if (!check_room(level->prop_count, MAX_PROPS, "pieces of scenery", problem)) {
        return false;
    }
    level->props[level->prop_count++] = (Prop){(KindId)object->class, box_of(object)};
    return true;
}

static bool read_direction(const MapObject *object, Facing *facing, Problem *problem) {
    static const char *const names[] = {[FACING_RIGHT] = "right",
                                        [FACING_DOWN] = "down",
                                        [FACING_LEFT] = "left",
                                        [FACING_UP] = "up"};
    const json_t *value = tiled_property(object->json, "direction");
    const Label direction = tiled_label(value);
    for (Facing way = FACING_RIGHT; way <= FACING_UP; way++) {
        if (value == NULL || label_is(&direction, names[way])) {
            *facing = way;
            return true;
        }
    }
    return FAIL(problem, "\"direction\" must be right, down, left or up, not \"%s\"",
                direction.text);
}

static bool add_thing(const MapObjects *objects, const MapObject *object, Level *level,
                      Problem *problem) {
    Placement thing = {.kind = (KindId)object->class, .box = box_of(object), .rest = USUAL_REST};
    if (!check_room(level->thing_count, MAX_THINGS, "gates, plates, brambles, wolves and carts",
                    problem) ||
        !read_trigger(objects, object, level, &thing.trigger, problem) ||
        !read_link(objects, object, &thing.link, problem) ||
        !read_direction(object, &thing.facing, problem) ||
        !read_optional_steps(object, "rest", &thing.rest, problem)) {
        return false;
    }
    level->things[level->thing_count++] = thing;
    return true;
}

static bool place(const MapObjects *objects, const MapObject *object, Level *level,
                  Problem *problem) {
    switch (object->class) {
    case CLASS_DOG:
        return add_dog_start(object, level, problem);
    case CLASS_FLOCK:
        return add_flock_area(object, level, problem);
    case CLASS_AREA:
        return check_rectangle(object, "an area", problem);
    case CLASS_PROMPT:
        return add_prompt(objects, object, level, problem);
    default:
        return kind_is((KindId)object->class, KIND_SCENERY)
                   ? add_prop(object, level, problem)
                   : add_thing(objects, object, level, problem);
    }
}

bool tiled_place_objects(const MapObjects *objects, Level *level, Problem *problem) {
    for (const MapObject *object = objects->all; object < objects->all + objects->count; object++) {
        if (!place(objects, object, level, problem)) {
            object_locate(object->json, problem);
            problem_locate(problem, "layer \"%s\"",
                           tiled_label(json_object_get(object->layer, "name")).text);
            return false;
        }
    }
    return level->dog_start_count > 0 ||
           FAIL(problem, "there is no dog start: put a point on an object layer and set its Class "
                         "(or Type) to dog");
}
