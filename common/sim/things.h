// A round's gates, plates, brambles, wolves, carts and prompts. docs/things.md describes them.
#pragma once

#include "sim/wilds.h"
#include "sim/world.h"

// What players are not told of a thing.
typedef struct {
    Vec position, velocity; // subpixels, and subpixels a step
    bool triggered;
    int32_t timer; // steps until its present state runs out
    int32_t last_barker, since_bark;
    int32_t prey;       // a sheep's id
    int32_t howl_pause; // steps
} Thing;

struct Things {
    ThingSprite sprites[MAX_THINGS]; // both as in the level's `things`
    Thing insides[MAX_THINGS];
    uint32_t prompts_due, prompts_shown; // a bit for each
    int32_t prompt;                      // counted from 1; 0 for none
    int32_t prompt_age;                  // steps
    Wilds wilds;
};

// One thing during its turn.
typedef struct {
    World *world;
    const Placement *placed;
    ThingSprite *sprite;
    Thing *thing;
} Actor;

// NULL for a level that has neither things nor prompts.
Things *things_create(const Level *level, const Terrain *terrain);
void things_destroy(Things *things);

// Puts each back where the level has it.
void things_start(World *world);

// Their part of a step, which comes before the flock's.
void things_step(World *world);

// The behaviours. Each runs once a step, from when its thing is triggered.
void gate_behave(const Actor *gate);
void plate_behave(const Actor *plate);
void wolf_behave(const Actor *wolf);
void cart_behave(const Actor *cart);

// A dog that overlaps a box, counting on from dog `first`, or MAX_DOGS if there is none.
int32_t next_dog_in(const World *world, Box box, int32_t first);

// Where the thing's picture is now.
static inline Box actor_box(const Actor *actor) {
    const Vec pixel = vec_to_pixels(actor->thing->position);
    return (Box){pixel.x, pixel.y, actor->placed->box.width, actor->placed->box.height};
}

// The first rectangle of its outline.
static inline Box actor_body(const Actor *actor) {
    return kind_rectangle(actor->placed->kind, actor_box(actor), 0);
}

// It goes out of play, to come again after its rest if it has one.
void actor_retire(const Actor *actor);

// Changes its velocity toward `wanted`, within its kind's limits.
void actor_steer(const Actor *actor, Vec wanted);
