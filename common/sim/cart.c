// The hay cart. Nothing stops it and it blocks nothing: animals jump or are knocked out of its way.
#include "sim/thing_tuning.h"
#include "sim/things.h"

static Vec forward(const Actor *cart) {
    return facing_step(cart->placed->facing);
}

// Out of its lane, by the nearer side. Of length 1.
static Vec way_out(const Actor *cart, Vec animal) {
    const Vec side = {-forward(cart).y, forward(cart).x};
    const Vec offset = vec_sub(box_middle(sprite_box(animal)), box_middle(actor_body(cart)));
    return vec_dot(offset, side) < 0 ? vec_scale(side, -1, 1) : side;
}

static void part_flock(const Actor *cart) {
    const Box body = actor_body(cart);
    const Vec run = vec_scale(cart->thing->velocity, CART_WARNING_STEPS, SUBPIXELS);
    const Box lane = box_grown((Box){body.x + min32(run.x, 0), body.y + min32(run.y, 0),
                                     body.width + abs32(run.x), body.height + abs32(run.y)},
                               CART_BERTH, CART_BERTH);
    World *world = cart->world;
    for (Sheep *sheep = world->sheep; sheep < world->sheep + world->sheep_count; sheep++) {
        const Vec pixel = vec_to_pixels(sheep->position);
        if (!sheep_is_loose(sheep) || !boxes_overlap(lane, sprite_box(pixel))) {
            continue;
        }
        const Vec out = way_out(cart, pixel);
        sheep_bolt(sheep, heading_of(out), CART_FLIGHT_STEPS);
        if (boxes_overlap(box_grown(body, TILE_SIZE, TILE_SIZE), sprite_box(pixel))) {
            sheep->velocity[0] = (int16_t)(out.x * SHEEP_SPEED_LIMIT);
            sheep->velocity[1] = (int16_t)(out.y * SHEEP_SPEED_LIMIT);
        }
    }
}

static void knock_dogs(const Actor *cart) {
    for (int32_t k = next_dog_in(cart->world, actor_body(cart), 0); k < MAX_DOGS;
         k = next_dog_in(cart->world, actor_body(cart), k + 1)) {
        Dog *dog = &cart->world->dogs[k];
        dog->velocity = vec_scale(way_out(cart, vec_to_pixels(dog->position)), DOG_SPRINT_SPEED, 1);
        dog->dazed = max32(dog->dazed, CART_DAZE_TICKS);
    }
}

void cart_behave(const Actor *cart) {
    Thing *thing = cart->thing;
    const Level *level = cart->world->level;
    if (thing->timer > 0) {
        return;
    }
    if (cart->sprite->state == THING_WAITING) {
        const ThingSprite start = thing_at_start(level, (int32_t)(cart->placed - level->things));
        thing->position = vec_to_subpixels((Vec){start.x, start.y});
        cart->sprite->state = THING_ACTIVE;
    }
    actor_steer(cart, vec_scale(forward(cart), kind_of(KIND_CART)->top_speed, 1));
    thing->position = vec_add(thing->position, thing->velocity);
    part_flock(cart);
    knock_dogs(cart);
    if (!boxes_overlap(box_grown(level_field(level), 1, 1), actor_box(cart))) {
        actor_retire(cart);
    }
}
