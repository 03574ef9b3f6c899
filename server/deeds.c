#include "server/deeds.h"

#include <string.h>

static int32_t nearest_dog(const Frame *frame, SheepSprite sheep) {
    int32_t nearest = 0;
    int32_t least = INT32_MAX;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const int32_t distance =
            vec_length((Vec){frame->dogs[k].x - sheep.x, frame->dogs[k].y - sheep.y});
        if (dog_set_has(frame->present, k) && distance < least) {
            nearest = k;
            least = distance;
        }
    }
    return nearest;
}

static void credit_penned(Scorer *scorer, const Frame *frame) {
    for (int32_t id = 0; id < frame->sheep_count && scorer->penned < frame->penned; id++) {
        const uint64_t bit = UINT64_C(1) << (id % 64);
        if (((frame->sheep[id].look & LOOK_PENNED) != 0) &
            ((scorer->credited[id / 64] & bit) == 0)) {
            scorer->credited[id / 64] |= bit;
            scorer->deeds[nearest_dog(frame, frame->sheep[id])].penned++;
            scorer->penned++;
        }
    }
}

void scorer_watch(Scorer *scorer, const Frame *frame) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogSprite was = scorer->dogs[k];
        const DogSprite is = frame->dogs[k];
        if (dog_set_has(scorer->present & frame->present, k)) {
            scorer->pixels_run[k] += vec_length((Vec){is.x - was.x, is.y - was.y});
            scorer->deeds[k].tiles_run = scorer->pixels_run[k] / TILE_SIZE;
            scorer->deeds[k].barks += (is.barks - was.barks) & (DOG_EVENT_WRAP - 1);
        } else {
            scorer->pixels_run[k] = 0;
            scorer->deeds[k] = (Deeds){0};
        }
    }
    scorer->present = frame->present;
    memcpy(scorer->dogs, frame->dogs, sizeof scorer->dogs);
    credit_penned(scorer, frame);
}
