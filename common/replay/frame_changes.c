#include "replay/frame_changes.h"

// Returns the new value, which is within low..high.
static int32_t pack_change(Packing *packing, int32_t value, int32_t next, int32_t low,
                           int32_t high) {
    int32_t change = next - value;
    pack_number(packing, &change, low - value, high - value);
    return value + change;
}

static void pack_byte(Packing *packing, uint8_t *value, uint8_t next, int32_t limit) {
    *value = (uint8_t)pack_change(packing, *value, next, 0, limit - 1);
}

static void pack_word(Packing *packing, uint16_t *value, uint16_t next, int32_t limit) {
    *value = (uint16_t)pack_change(packing, *value, next, 0, limit - 1);
}

static void pack_dog(Packing *packing, DogSprite *dog, DogSprite next, const Level *level) {
    pack_word(packing, &dog->x, next.x, level->width * TILE_SIZE);
    pack_word(packing, &dog->y, next.y, level->height * TILE_SIZE);
    pack_byte(packing, &dog->facing, next.facing, LOOK_FACING + 1);
    pack_byte(packing, &dog->gait, next.gait, GAIT_COUNT);
    pack_byte(packing, &dog->barks, next.barks, DOG_EVENT_WRAP);
    pack_byte(packing, &dog->bumps, next.bumps, DOG_EVENT_WRAP);
    pack_byte(packing, &dog->bark_heading, next.bark_heading, HEADINGS);
}

static void pack_thing(Packing *packing, ThingSprite *thing, ThingSprite next, const Level *level) {
    thing->x = (int16_t)pack_change(packing, thing->x, next.x, INT16_MIN, INT16_MAX);
    thing->y = (int16_t)pack_change(packing, thing->y, next.y, INT16_MIN, INT16_MAX);
    pack_byte(packing, &thing->state, next.state, THING_STATES);
    pack_byte(packing, &thing->facing, next.facing, LOOK_FACING + 1);
    pack_byte(packing, &thing->amount, next.amount, 1 << THING_AMOUNT_BITS);
    pack_byte(packing, &thing->hits, next.hits, THING_EVENT_WRAP);
    pack_byte(packing, &thing->calls, next.calls, THING_EVENT_WRAP);
    thing->sheep =
        (int16_t)pack_change(packing, thing->sheep, next.sheep, NO_SHEEP, level->sheep_count - 1);
}

static void pack_happenings(Packing *packing, Happenings *now, const Happenings *next,
                            const Level *level) {
    now->lost = pack_change(packing, now->lost, next->lost, 0, level->sheep_count);
    pack_word(packing, &now->dazed, next->dazed, 1 << MAX_DOGS);
    now->prompt = pack_change(packing, now->prompt, next->prompt, 0, level->prompt_count);
    for (int32_t i = 0; i < level->thing_count; i++) {
        pack_thing(packing, &now->things[i], next->things[i], level);
    }
}

void pack_frame_changes(Packing *packing, Frame *frame, const Frame *next, const Level *level) {
    frame->penned = pack_change(packing, frame->penned, next->penned, 0, level->sheep_count);
    pack_word(packing, &frame->present, next->present, 1 << MAX_DOGS);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(frame->present, k)) {
            pack_dog(packing, &frame->dogs[k], next->dogs[k], level);
        }
    }
    pack_happenings(packing, &frame->happenings, &next->happenings, level);
}

bool frame_has_changes(const Frame *frame, const Frame *next, const Level *level) {
    uint8_t changes[MAX_FRAME_CHANGES_SIZE];
    Packing packing = packing_writer(changes);
    Frame changed = *frame;
    pack_frame_changes(&packing, &changed, next, level);
    uint8_t any = 0; // MessagePack writes a zero as a zero byte
    for (size_t i = 0; i < packing.at; i++) {
        any |= changes[i];
    }
    return any != 0;
}
