#include "sim/things.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/gate.h"
#include "sim/thing_tuning.h"

static void bramble_behave(const Actor *bramble) {
    bramble->sprite->state = bramble->sprite->amount > 0 ? THING_IDLE : THING_GONE;
}

static void (*const behaviours[KIND_COUNT])(const Actor *actor) = {
    [KIND_GATE] = gate_behave, [KIND_PLATE] = plate_behave, [KIND_BRAMBLE] = bramble_behave,
    [KIND_WOLF] = wolf_behave, [KIND_CART] = cart_behave,
};

Things *things_create(const Level *level, const Terrain *terrain) {
    if (level->thing_count + level->prompt_count == 0) {
        return NULL;
    }
    Things *things = allocate(1, sizeof *things);
    things->wilds = wilds_make(level, terrain);
    return things;
}

void things_destroy(Things *things) {
    if (things != NULL) {
        wilds_release(&things->wilds);
        free(things);
    }
}

void things_start(World *world) {
    const Level *level = world->level;
    Things *things = world->things;
    *things = (Things){.wilds = things->wilds};
    for (int32_t i = 0; i < level->thing_count; i++) {
        things->sprites[i] = thing_at_start(level, i);
        things->insides[i] =
            (Thing){.position = vec_to_subpixels((Vec){things->sprites[i].x, things->sprites[i].y}),
                    .since_bark = TEAM_BARK_STEPS};
    }
    world->shut = things_shut(level, things->sprites);
}

int32_t next_dog_in(const World *world, Box box, int32_t first) {
    int32_t k = first;
    while (k < MAX_DOGS &&
           !(dog_set_has(world->present, k) &&
             boxes_overlap(box, sprite_box(vec_to_pixels(world->dogs[k].position))))) {
        k++;
    }
    return k;
}

void actor_retire(const Actor *actor) {
    actor->sprite->state = actor->placed->rest > 0 ? THING_WAITING : THING_GONE;
    actor->thing->timer = actor->placed->rest;
    actor->thing->velocity = (Vec){0, 0};
}

void actor_steer(const Actor *actor, Vec wanted) {
    const Kind *kind = kind_of(actor->placed->kind);
    actor->thing->velocity =
        vec_steered(actor->thing->velocity, vec_at_most(wanted, kind->top_speed),
                    kind->acceleration, kind->braking);
}

static bool is_triggered(const World *world, Trigger trigger) {
    switch (trigger.kind) {
    case TRIGGER_TIME:
        return world->tick / TICKS_PER_STEP >= trigger.amount;
    case TRIGGER_PENNED:
        return world->penned >= trigger.amount;
    case TRIGGER_AREA:
        return next_dog_in(world, box_grown(trigger.area, -SPRITE_SIZE / 2, -SPRITE_SIZE / 2), 0) <
               MAX_DOGS;
    default:
        return true;
    }
}

// Barks from two dogs in turn do far more than as many from one.
static void take_bark(const Actor *actor, int32_t dog) {
    Thing *thing = actor->thing;
    const bool teamwork = dog != thing->last_barker && thing->since_bark < TEAM_BARK_STEPS;
    const int32_t damage = teamwork ? TEAM_BARK_DAMAGE : BARK_DAMAGE;
    actor->sprite->amount = (uint8_t)max32(actor->sprite->amount - damage, 0);
    actor->sprite->hits = thing_event_after(actor->sprite->hits);
    thing->last_barker = dog;
    thing->since_bark = 0;
}

static bool feels_barks(const Actor *actor) {
    return kind_of(actor->placed->kind)->hit_points > 0 && thing_heeds_barks(actor->sprite->state);
}

static void take_barks(const Actor *actor, int32_t index) {
    Wave *barks = actor->world->barks;
    actor->thing->since_bark = min32(actor->thing->since_bark + 1, TEAM_BARK_STEPS);
    for (Wave *bark = barks; bark < barks + MAX_BARKS; bark++) {
        if (bark->steps_left > 0 && !thing_set_has(bark->struck, index) && feels_barks(actor) &&
            wave_meets(bark, actor_body(actor))) {
            bark->struck |= thing_set_of(index);
            take_bark(actor, bark->maker);
        }
    }
}

static void step_thing(World *world, int32_t index) {
    const Actor actor = {world, &world->level->things[index], &world->things->sprites[index],
                         &world->things->insides[index]};
    actor.thing->triggered = actor.thing->triggered || is_triggered(world, actor.placed->trigger);
    if (!actor.thing->triggered || actor.sprite->state == THING_GONE) {
        return;
    }
    actor.thing->timer = max32(actor.thing->timer - 1, 0);
    take_barks(&actor, index);
    behaviours[actor.placed->kind](&actor);
    actor.sprite->x = (int16_t)actor_box(&actor).x;
    actor.sprite->y = (int16_t)actor_box(&actor).y;
}

static void daze_dogs(World *world) {
    for (const Wave *howl = world->howls; howl < world->howls + MAX_HOWLS; howl++) {
        for (int32_t k = 0; howl->steps_left > 0 && k < MAX_DOGS; k++) {
            Dog *dog = &world->dogs[k];
            if (dog_set_has(world->present, k) && dog->dazed == 0 &&
                wave_meets(howl, sprite_box(vec_to_pixels(dog->position)))) {
                dog->dazed = HOWL_DAZE_TICKS;
            }
        }
    }
}

// Those that fall due together are shown in the level's order.
static void step_prompts(World *world) {
    const Level *level = world->level;
    Things *things = world->things;
    for (int32_t i = 0; i < level->prompt_count; i++) {
        things->prompts_due |= (uint32_t)is_triggered(world, level->prompts[i].trigger) << i;
    }
    if (things->prompt > 0 && ++things->prompt_age >= level->prompts[things->prompt - 1].steps) {
        things->prompt = 0;
    }
    const uint32_t waiting = things->prompts_due & ~things->prompts_shown;
    if (waiting != 0 && (things->prompt == 0 || things->prompt_age >= PROMPT_LEAST_STEPS)) {
        const int32_t next = __builtin_ctz(waiting);
        things->prompts_shown |= 1U << next;
        things->prompt = next + 1;
        things->prompt_age = 0;
    }
}

void things_step(World *world) {
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        step_thing(world, i);
    }
    world->shut = things_shut(world->level, world->things->sprites);
    daze_dogs(world);
    step_prompts(world);
}
