// The happenings in a snapshot. Only the things that differ from the base are listed, and a blank
// base has each as the round began, so a late joiner is told just what has changed since.
#include "snapshot/coding.h"

enum { CHANGED_PLACE = 1, CHANGED_STATE = 2, CHANGED_AMOUNT = 4, CHANGED_EVENTS = 8 };

enum {
    MAX_DAZE = 255,                            // ticks
    MAX_OFF_FIELD = 128,                       // pixels
    THINGS_LIMIT = MAX_SNAPSHOT_BYTES * 2 / 3, // any that do not fit wait for a later snapshot
};

static int32_t changes_between(const ThingSprite *was, const ThingSprite *is) {
    return (is->x != was->x || is->y != was->y) * CHANGED_PLACE |
           (is->state != was->state || is->facing != was->facing) * CHANGED_STATE |
           (is->amount != was->amount) * CHANGED_AMOUNT |
           (is->hits != was->hits || is->calls != was->calls || is->sheep != was->sheep) *
               CHANGED_EVENTS;
}

static int32_t code_within(Coding *coding, const Odds *odds, int32_t value, int32_t before,
                           int32_t low, int32_t high) {
    return checked(coding, code_near(&coding->symbols, odds, value, before), low, high);
}

static void code_thing(Coding *coding, const Contexts *odds, ThingSprite *thing,
                       const ThingSprite *truth) {
    Symbols *symbols = &coding->symbols;
    const Vec far = vec_add(coding->ledger->field, (Vec){MAX_OFF_FIELD, MAX_OFF_FIELD});
    const int32_t changes =
        code_symbol(symbols, &odds->thing_change, changes_between(thing, truth));
    if ((changes & CHANGED_PLACE) != 0) {
        thing->x = (int16_t)code_within(coding, &odds->thing_move, truth->x, thing->x,
                                        -MAX_OFF_FIELD, far.x);
        thing->y = (int16_t)code_within(coding, &odds->thing_move, truth->y, thing->y,
                                        -MAX_OFF_FIELD, far.y);
    }
    if ((changes & CHANGED_STATE) != 0) {
        thing->state = (uint8_t)checked(coding, code_bits(&symbols->range, truth->state, 4), 0,
                                        THING_STATES - 1);
        thing->facing = (uint8_t)code_bits(&symbols->range, truth->facing, 2);
    }
    if ((changes & CHANGED_AMOUNT) != 0) {
        thing->amount = (uint8_t)code_bits(&symbols->range, truth->amount, THING_AMOUNT_BITS);
    }
    if ((changes & CHANGED_EVENTS) != 0) {
        thing->hits = (uint8_t)code_bits(&symbols->range, truth->hits, 3);
        thing->calls = (uint8_t)code_bits(&symbols->range, truth->calls, 3);
        thing->sheep = (int16_t)code_within(coding, &odds->thing_sheep, truth->sheep, thing->sheep,
                                            NO_SHEEP, coding->ledger->sheep_count - 1);
    }
}

// Each changed thing follows a count of the unchanged ones before it, and 0 ends the list.
static void code_things(Coding *coding, const Contexts *odds, ThingSprite *things) {
    const ThingSprite *truths = coding->source->frame->happenings.things;
    const int32_t count = coding->ledger->thing_count;
    for (int32_t at = 0; at < count; at++) {
        int32_t next = has_room(&coding->symbols.range, THINGS_LIMIT) ? at : count;
        while (next < count && changes_between(&things[next], &truths[next]) == 0) {
            next++;
        }
        const int32_t gap =
            code_count(&coding->symbols, &odds->thing_gap, next < count ? next - at + 1 : 0);
        if (gap == 0) {
            return;
        }
        at = checked(coding, at + gap - 1, 0, count - 1);
        code_thing(coding, odds, &things[at], &truths[at]);
    }
}

void code_happenings(Coding *coding, Summary *summary, int32_t lag) {
    const Ledger *ledger = coding->ledger;
    const Happenings *truth = &coding->source->frame->happenings;
    Happenings *known = &summary->happenings;
    const Contexts *odds = coding->odds;
    if (ledger->prompt_count > 0) {
        known->prompt =
            code_within(coding, &odds->news, truth->prompt, known->prompt, 0, ledger->prompt_count);
    }
    if (ledger->thing_count > 0) {
        Dog *dog = &summary->personal.dog;
        dog->dazed = code_within(coding, &odds->news, coding->source->personal.dog.dazed,
                                 max32(dog->dazed - lag * TICKS_PER_STEP, 0), 0, MAX_DAZE);
        known->dazed ^=
            (DogSet)code_count(&coding->symbols, &odds->news, truth->dazed ^ known->dazed);
        known->lost =
            code_within(coding, &odds->news, truth->lost, known->lost, 0, ledger->sheep_count);
        code_things(coding, odds, known->things);
    }
}
