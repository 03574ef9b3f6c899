#include "view/figures/things.h"

#include <stdlib.h>

#include "view/figures/looks.h"

enum {
    OVERHANG = 20, // pixels: no shadow or bough spreads farther from its box
    DOG_MARGIN = 6,
};

static const float THINNING_RATE = 5; // of the whole change, each second
static const float SHEEP_THINNING = 0.3F;
static const float JOLT_SECONDS = 0.25F;

static bool in_sight(Box box, Box sight) {
    return boxes_overlap(box, box_grown(sight, OVERHANG, OVERHANG));
}

// The part of a prop that is drawn over animals, which may be empty.
static Box canopy_of(const Prop *prop) {
    const Kind *kind = kind_of(prop->kind);
    const Box own = kind->cover;
    return kind->layer == LAYER_OVER_ANIMALS
               ? prop->box
               : (Box){prop->box.x + own.x, prop->box.y + own.y, own.width, own.height};
}

// It thins fully for the player's dog, and a little for a sheep that would be lost to sight.
static float thinning_wanted(Box cover, const Scene *scene) {
    if (cover.width == 0) {
        return 0;
    }
    if (box_contains(box_grown(cover, DOG_MARGIN, DOG_MARGIN),
                     sprite_middle(scene->dogs[scene->own_dog].figure.position))) {
        return 1;
    }
    const Box hidden = box_grown(cover, -SPRITE_SIZE / 2, -SPRITE_SIZE / 2);
    for (int32_t i = 0; i < scene->sheep_count; i++) {
        if (box_contains(hidden, sprite_middle(scene->sheep[i].figure.position))) {
            return SHEEP_THINNING;
        }
    }
    return 0;
}

static bool is_in_wood(const Level *level, Box box) {
    const Vec foot = {box.x + box.width / 2, box.y + box.height - TILE_SIZE / 2};
    return ground_at(level, foot) == GROUND_HEDGE &&
           ground_at(level, vec_add(foot, (Vec){0, TILE_SIZE})) == GROUND_HEDGE;
}

static void gather_props(Things *things, const Scene *scene, Box sight, float seconds) {
    int32_t counts[KIND_COUNT] = {0};
    for (int32_t i = 0; i < scene->level.prop_count; i++) {
        const Prop *prop = &scene->level.props[i];
        const int32_t rank = counts[prop->kind]++;
        if (in_sight(prop->box, sight)) {
            const float most = THINNING_RATE * seconds;
            const float wanted = thinning_wanted(canopy_of(prop), scene);
            things->thinned[i] =
                fminf(fmaxf(wanted, things->thinned[i] - most), things->thinned[i] + most);
            things->pieces[things->count++] =
                (Piece){prop->kind,
                        prop->box,
                        point_at((Vec){prop->box.x, prop->box.y}),
                        .rank = rank,
                        .in_wood = is_in_wood(&scene->level, prop->box),
                        .thinned = things->thinned[i]};
        }
    }
}

static void gather_things(Things *things, const Scene *scene, Box sight, float seconds) {
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        const Placement *placed = &scene->level.things[i];
        const SceneThing *thing = &scene->things[i];
        const Vec at = point_to_pixel(thing->figure.position);
        const Box box = {at.x, at.y, placed->box.width, placed->box.height};
        things->shaken[i] = fmaxf(things->shaken[i] - seconds, 0);
        if (in_sight(box, sight)) {
            things->pieces[things->count++] =
                (Piece){placed->kind,           box,
                        thing->figure.position, placed->link,
                        .state = *thing,        .shaken = things->shaken[i]};
        }
    }
}

static int farther_first(const void *a, const void *b) {
    const Box one = ((const Piece *)a)->box;
    const Box other = ((const Piece *)b)->box;
    const int32_t nearer = one.y + one.height - other.y - other.height;
    return nearer != 0 ? nearer : one.x - other.x;
}

void things_update(Things *things, const Scene *scene, Box sight, float seconds) {
    for (int32_t i = 0; i < scene->event_count; i++) {
        if (scene->events[i].kind == EVENT_STRUCK) {
            things->shaken[scene->events[i].who] = JOLT_SECONDS;
        }
    }
    things->count = 0;
    gather_props(things, scene, sight, seconds);
    gather_things(things, scene, sight, seconds);
    qsort(things->pieces, (size_t)things->count, sizeof(Piece), farther_first);
}

void things_draw(const Things *things, DrawLayer layer, const Easel *easel) {
    for (int32_t i = 0; i < things->count; i++) {
        piece_draw(&things->pieces[i], layer, easel);
    }
}
