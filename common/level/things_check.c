#include "level/things_check.h"

bool box_is_on_field(const Level *level, Box box) {
    return box.x >= 0 && box.y >= 0 && box.width > 0 && box.height > 0 &&
           box.width <= level->width * TILE_SIZE - box.x &&
           box.height <= level->height * TILE_SIZE - box.y;
}

static bool check_box(const Level *level, KindId kind, Box box, Problem *problem) {
    const Vec size = kind_of(kind)->size;
    const bool stretches = kind_is(kind, KIND_STRETCHES);
    if (stretches ? (box.x | box.y | box.width | box.height) % TILE_SIZE != 0
                  : box.width != size.x || box.height != size.y) {
        return FAIL(problem, "it has the wrong size");
    }
    // A picture may hang over the edge.
    const Box middles = {-size.x / 2, -size.y / 2, level->width * TILE_SIZE,
                         level->height * TILE_SIZE};
    return (stretches ? box_is_on_field(level, box) : box_contains(middles, (Vec){box.x, box.y})) ||
           FAIL(problem, "it is off the map");
}

static bool check_trigger(const Level *level, Trigger trigger, Problem *problem) {
    if (trigger.kind == TRIGGER_PENNED && trigger.amount > level->sheep_count) {
        return FAIL(problem, "it waits for %d sheep to be penned, and there are %d", trigger.amount,
                    level->sheep_count);
    }
    return trigger.kind != TRIGGER_AREA || box_is_on_field(level, trigger.area) ||
           FAIL(problem, "the area that starts it is off the map");
}

static bool is_linked_to(const Level *level, const Placement *thing, KindId other) {
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->things[i].kind == other && level->things[i].link == thing->link) {
            return thing->link > 0;
        }
    }
    return false;
}

static bool check_link(const Level *level, const Placement *thing, Problem *problem) {
    switch (thing->kind) {
    case KIND_GATE:
        return (thing->link == 0 ? thing->trigger.kind != TRIGGER_AT_ONCE
                                 : is_linked_to(level, thing, KIND_PLATE)) ||
               FAIL(problem, "nothing opens it: add a plate whose \"gate\" names it, or give it "
                             "\"after\", \"penned\" or \"area\"");
    case KIND_PLATE:
        return is_linked_to(level, thing, KIND_GATE) || FAIL(problem, "it opens no gate");
    case KIND_WOLF:
        return (thing->link >= 0 && thing->link < level->prop_count &&
                level->props[thing->link].kind == KIND_CAVE) ||
               FAIL(problem, "it has no cave");
    default:
        return true;
    }
}

static bool locate(KindId kind, Box box, Problem *problem) {
    problem_locate(problem, "the %s at tile (%d, %d)", kind_of(kind)->name,
                   (box.x + box.width / 2) / TILE_SIZE, (box.y + box.height / 2) / TILE_SIZE);
    return false;
}

static bool check_prop(const Level *level, const Prop *prop, int32_t caves, Problem *problem) {
    if (!kind_is(prop->kind, KIND_SCENERY)) {
        return FAIL(problem, "it is not scenery");
    }
    if (caves > MAX_CAVES) {
        return FAIL(problem, "a map has at most %d caves", MAX_CAVES);
    }
    return check_box(level, prop->kind, prop->box, problem);
}

static bool check_props(const Level *level, Problem *problem) {
    int32_t caves = 0;
    for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        caves += prop->kind == KIND_CAVE;
        if (!check_prop(level, prop, caves, problem)) {
            return locate(prop->kind, prop->box, problem);
        }
    }
    return true;
}

static bool check_placement(const Level *level, const Placement *thing, Problem *problem) {
    if (kind_is(thing->kind, KIND_SCENERY | KIND_PROJECTILE)) {
        return FAIL(problem, "it cannot be placed as a thing");
    }
    return check_box(level, thing->kind, thing->box, problem) &&
           check_trigger(level, thing->trigger, problem) && check_link(level, thing, problem);
}

static bool check_placements(const Level *level, Problem *problem) {
    for (const Placement *thing = level->things; thing < level->things + level->thing_count;
         thing++) {
        if (!check_placement(level, thing, problem)) {
            return locate(thing->kind, thing->box, problem);
        }
    }
    return true;
}

static bool check_prompts(const Level *level, Problem *problem) {
    for (int32_t i = 0; i < level->prompt_count; i++) {
        if (!check_trigger(level, level->prompts[i].trigger, problem)) {
            problem_locate(problem, "prompt %d", i + 1);
            return false;
        }
    }
    return true;
}

bool check_things(const Level *level, Problem *problem) {
    if (level->rules == RULES_CLASSIC &&
        level->prop_count + level->thing_count + level->black_sheep > 0) {
        return FAIL(problem, "Classic rules have no scenery objects, things or black sheep: take "
                             "them out or set \"rules\" to pasture");
    }
    return check_props(level, problem) && check_placements(level, problem) &&
           check_prompts(level, problem);
}
