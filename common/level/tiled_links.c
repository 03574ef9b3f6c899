#include "level/tiled_links.h"

#include <math.h>

static Label name_of(const MapObject *object) {
    return label_folded(tiled_label(json_object_get(object->json, "name")));
}

// A property points at an object by name, or by id if it has Tiled's type "object".
static const MapObject *find(const MapObjects *objects, int32_t class, const json_t *reference) {
    const Label wanted = tiled_label(reference);
    const MapObject *by_id = NULL;
    for (const MapObject *object = objects->all; object < objects->all + objects->count; object++) {
        if (object->class != class) {
            continue;
        }
        if (!json_is_number(reference) && label_is(&wanted, name_of(object).text)) {
            return object;
        }
        if (label_is(&wanted, tiled_label(json_object_get(object->json, "id")).text)) {
            by_id = object;
        }
    }
    return by_id;
}

static const MapObject *nearest(const MapObjects *objects, int32_t class, const MapObject *to) {
    const MapObject *found = NULL;
    double least = INFINITY;
    for (const MapObject *object = objects->all; object < objects->all + objects->count; object++) {
        const Vec way =
            vec_sub(object_centred(object, (Vec){0, 0}), object_centred(to, (Vec){0, 0}));
        const double squared = (double)way.x * way.x + (double)way.y * way.y;
        if (object->class == class && squared < least) {
            found = object;
            least = squared;
        }
    }
    return found;
}

// The object of a kind that a property of the same name points at, or else the nearest.
static const MapObject *partner(const MapObjects *objects, const MapObject *object, KindId kind,
                                Problem *problem) {
    const char *name = kind_of(kind)->name;
    const json_t *reference = tiled_property(object->json, name);
    const MapObject *found = reference != NULL ? find(objects, (int32_t)kind, reference)
                                               : nearest(objects, (int32_t)kind, object);
    if (found == NULL && reference != NULL) {
        problem_set(problem, "its \"%s\" is \"%s\", and no %s has that name", name,
                    tiled_label(reference).text, name);
    } else if (found == NULL) {
        problem_set(problem, "a %s needs a %s, and the map has none",
                    kind_of((KindId)object->class)->name, name);
    }
    return found;
}

// Gates of one name work together, under the number of the first.
static int32_t gate_number(const MapObjects *objects, const MapObject *gate) {
    const json_t *name = json_object_get(gate->json, "name");
    const bool named = json_is_string(name) && name_of(gate).text[0] != '\0';
    const MapObject *first = named ? find(objects, KIND_GATE, name) : gate;
    int32_t number = 0;
    for (const MapObject *object = objects->all; object <= first; object++) {
        number += object->class == KIND_GATE;
    }
    return number;
}

static bool has_plate(const MapObjects *objects, int32_t number) {
    Problem plate_problem; // reported when that plate's turn comes
    for (const MapObject *object = objects->all; object < objects->all + objects->count; object++) {
        const MapObject *gate = object->class == KIND_PLATE
                                    ? partner(objects, object, KIND_GATE, &plate_problem)
                                    : NULL;
        if (gate != NULL && gate_number(objects, gate) == number) {
            return true;
        }
    }
    return false;
}

static int32_t prop_index(const MapObjects *objects, const MapObject *prop) {
    int32_t index = 0;
    for (const MapObject *object = objects->all; object < prop; object++) {
        index += object->class < KIND_COUNT && kind_is((KindId)object->class, KIND_SCENERY);
    }
    return index;
}

bool read_link(const MapObjects *objects, const MapObject *object, int32_t *link,
               Problem *problem) {
    *link = 0;
    if (object->class == KIND_GATE) {
        const int32_t number = gate_number(objects, object);
        *link = has_plate(objects, number) ? number : 0;
    } else if (object->class == KIND_PLATE || object->class == KIND_WOLF) {
        const bool plate = object->class == KIND_PLATE;
        const MapObject *other = partner(objects, object, plate ? KIND_GATE : KIND_CAVE, problem);
        if (other == NULL) {
            return false;
        }
        *link = plate ? gate_number(objects, other) : prop_index(objects, other);
    }
    return true;
}

bool read_trigger(const MapObjects *objects, const MapObject *object, const Level *level,
                  Trigger *trigger, Problem *problem) {
    const json_t *after = tiled_property(object->json, "after");
    const json_t *penned = tiled_property(object->json, "penned");
    const json_t *area = tiled_property(object->json, "area");
    *trigger = (Trigger){.kind = TRIGGER_AT_ONCE};
    if ((after != NULL) + (penned != NULL) + (area != NULL) > 1) {
        return FAIL(problem, "it can wait for only one of \"after\", \"penned\" and \"area\"");
    }
    if (after != NULL) {
        trigger->kind = TRIGGER_TIME;
        return tiled_steps(after, "after", &trigger->amount, problem);
    }
    if (penned != NULL) {
        trigger->kind = TRIGGER_PENNED;
        return tiled_whole(penned, "penned", 1, level->sheep_count, &trigger->amount, problem);
    }
    if (area == NULL) {
        return true;
    }
    const MapObject *found = find(objects, CLASS_AREA, area);
    if (found == NULL) {
        return FAIL(problem,
                    "its \"area\" is \"%s\", and no object of the class area has that name",
                    tiled_label(area).text);
    }
    *trigger = (Trigger){.kind = TRIGGER_AREA, .area = object_area(found, level)};
    return true;
}
