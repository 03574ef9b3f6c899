#include "server/deeds.h"

#include <string.h>

enum { WORK_COUNTS_FOR = 10 * STEPS_PER_SECOND };

// A dog left standing by the gate is nearer than the one that drove the sheep there.
static DogSet dogs_at_work(const Scorer *scorer) {
    DogSet working = 0;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        working |= scorer->work_left[k] > 0 ? dog_set_of(k) : 0;
    }
    return working != 0 ? working : scorer->present;
}

static int32_t nearest_dog(const Frame *frame, DogSet dogs, SheepSprite sheep) {
    int32_t nearest = 0;
    int32_t least = INT32_MAX;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const int32_t distance =
            vec_length((Vec){frame->dogs[k].x - sheep.x, frame->dogs[k].y - sheep.y});
        if (dog_set_has(dogs, k) && distance < least) {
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
            scorer->deeds[nearest_dog(frame, dogs_at_work(scorer), frame->sheep[id])].penned++;
            scorer->penned++;
        }
    }
}

void scorer_forget(Scorer *scorer, int32_t dog) {
    scorer->present &= (DogSet)~dog_set_of(dog);
    scorer->pixels_run[dog] = scorer->work_left[dog] = 0;
    scorer->deeds[dog] = (Deeds){0};
}

void scorer_watch(Scorer *scorer, const Frame *frame) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogSprite was = scorer->dogs[k];
        const DogSprite is = frame->dogs[k];
        if (dog_set_has(scorer->present & frame->present, k)) {
            scorer->pixels_run[k] += vec_length((Vec){is.x - was.x, is.y - was.y});
            scorer->deeds[k].tiles_run = scorer->pixels_run[k] / TILE_SIZE;
            scorer->deeds[k].barks += (is.barks - was.barks) & (DOG_EVENT_WRAP - 1);
            const bool works = is.x != was.x || is.y != was.y || is.barks != was.barks;
            scorer->work_left[k] = works ? WORK_COUNTS_FOR : max32(scorer->work_left[k] - 1, 0);
        }
    }
    scorer->present = frame->present;
    memcpy(scorer->dogs, frame->dogs, sizeof scorer->dogs);
    credit_penned(scorer, frame);
}
