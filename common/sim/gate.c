// Gates and their plates. A gate takes GATE_SWING steps either way and changes what it lets by only
// at the end, so that a client knows of it in time to predict its dog exactly.
#include "sim/gate.h"

#include "sim/thing_tuning.h"
#include "sim/things.h"

ThingSet things_shut(const Level *level, const ThingSprite *sprites) {
    ThingSet shut = 0;
    for (int32_t i = 0; i < level->thing_count; i++) {
        shut |= thing_blocks(level->things[i].kind, sprites[i].state) ? thing_set_of(i) : 0;
    }
    return shut;
}

static void swing(ThingSprite *gate, bool wanted_open) {
    if (gate->state == THING_ACTIVE) {
        gate->amount = (uint8_t)(wanted_open ? GATE_SWING : max32(gate->amount - 1, 0));
        gate->state = gate->amount > 0 ? THING_ACTIVE : THING_IDLE;
    } else {
        gate->amount = (uint8_t)(gate->amount + (wanted_open || gate->amount > 0));
        gate->state = gate->amount >= GATE_SWING ? THING_ACTIVE : THING_IDLE;
    }
}

static Box gateway(const Placement *gate) {
    return box_grown(gate->box, GATE_CLEARANCE, GATE_CLEARANCE);
}

void gates_foresee(const Level *level, ThingSprite *sprites, Vec dog) {
    for (int32_t i = 0; i < level->thing_count; i++) {
        ThingSprite *gate = &sprites[i];
        if (level->things[i].kind == KIND_GATE && gate->amount > 0) {
            swing(gate, gate->amount == GATE_SWING ||
                            boxes_overlap(gateway(&level->things[i]), sprite_box(dog)));
        }
    }
}

static bool is_held(const Actor *gate) {
    const Level *level = gate->world->level;
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->things[i].kind == KIND_PLATE && level->things[i].link == gate->placed->link &&
            gate->world->things->sprites[i].state == THING_ACTIVE) {
            return true;
        }
    }
    return gate->placed->link == 0;
}

// Wolves never come into a gateway.
static bool has_animal_in(const World *world, Box box) {
    for (const Sheep *sheep = world->sheep; sheep < world->sheep + world->sheep_count; sheep++) {
        if (sheep->plight != PLIGHT_LOST &&
            boxes_overlap(box, sprite_box(vec_to_pixels(sheep->position)))) {
            return true;
        }
    }
    return next_dog_in(world, box, 0) < MAX_DOGS;
}

void gate_behave(const Actor *gate) {
    swing(gate->sprite, is_held(gate) || (gate->sprite->state == THING_ACTIVE &&
                                          has_animal_in(gate->world, gateway(gate->placed))));
}

void plate_behave(const Actor *plate) {
    const bool pressed = next_dog_in(plate->world, actor_body(plate), 0) < MAX_DOGS;
    plate->sprite->state = pressed ? THING_ACTIVE : THING_IDLE;
}
