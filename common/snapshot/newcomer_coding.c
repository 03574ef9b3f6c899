// The sheep that have come into a player's view, each in full.
#include "snapshot/coding.h"

enum {
    PLACE_BITS = 11, // a newcomer lies within half of this span of the player's dog
    PLACE_RAW_BITS = 7,
};

static int16_t code_place(Coding *coding, const Odds *odds, int32_t place, int32_t dog,
                          int32_t most) {
    const int32_t origin = dog - (1 << (PLACE_BITS - 1));
    const int32_t offset = (place - origin) & ((1 << PLACE_BITS) - 1);
    const int32_t high = code_symbol(&coding->symbols, odds, offset >> PLACE_RAW_BITS);
    const int32_t low = code_bits(&coding->symbols.range, offset, PLACE_RAW_BITS);
    return (int16_t)checked(coding, origin + (high << PLACE_RAW_BITS | low), 0, most);
}

static void code_newcomer(Coding *coding, const Contexts *odds, int32_t id, Vec dog) {
    const SheepSprite truth = coding->source->frame->sheep[id];
    const Vec field = coding->ledger->field;
    Record *record = coding->record;
    const int32_t at = record->count++;
    record->ids[at] = (int16_t)id;
    record->xs[at] = code_place(coding, &odds->newcomer_place[0], truth.x, dog.x, field.x);
    record->ys[at] = code_place(coding, &odds->newcomer_place[1], truth.y, dog.y, field.y);
    const int32_t pose =
        code_symbol(&coding->symbols, &odds->newcomer_pose, truth.look & LOOK_POSE);
    const int32_t marks = code_symbol(&coding->symbols, &odds->marks, truth.look >> MARKS_SHIFT);
    record->looks[at] = (int16_t)(pose | checked(coding, marks, 0, 3) << MARKS_SHIFT);
}

// Each begins with the step up from the last one's id; a step of 0 ends them.
void code_newcomers(Coding *coding, Vec dog) {
    const Contexts *odds = coding->odds;
    const Source *source = coding->source;
    const size_t limit = source->limit - source->limit / 8; // the nearest sheep must keep moving
    for (int32_t id = -1; !coding->damaged;) {
        const int32_t next = coding->record->count;
        const bool more = next < source->newcomer_count && has_room(&coding->symbols.range, limit);
        const int32_t gap =
            code_count(&coding->symbols, next > 0 ? &odds->newcomer_gap : &odds->first_newcomer,
                       more ? source->newcomers[next] - id : 0);
        if (gap == 0 || next == MAX_NEWCOMERS) {
            break;
        }
        id = checked(coding, id + gap, 0, coding->ledger->sheep_count - 1);
        code_newcomer(coding, odds, id, dog);
    }
    coding->record->newcomers = coding->record->count;
}
