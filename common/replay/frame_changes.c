#include "replay/frame_changes.h"

// Returns the new value, which is below `limit`.
static int32_t pack_change(Packing *packing, int32_t value, int32_t next, int32_t limit) {
    int32_t change = next - value;
    pack_number(packing, &change, -value, limit - 1 - value);
    return value + change;
}

static void pack_byte(Packing *packing, uint8_t *value, uint8_t next, int32_t limit) {
    *value = (uint8_t)pack_change(packing, *value, next, limit);
}

static void pack_word(Packing *packing, uint16_t *value, uint16_t next, int32_t limit) {
    *value = (uint16_t)pack_change(packing, *value, next, limit);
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

void pack_frame_changes(Packing *packing, Frame *frame, const Frame *next, const Level *level) {
    frame->penned = pack_change(packing, frame->penned, next->penned, frame->sheep_count + 1);
    pack_word(packing, &frame->present, next->present, 1 << MAX_DOGS);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(frame->present, k)) {
            pack_dog(packing, &frame->dogs[k], next->dogs[k], level);
        }
    }
}
