#include "snapshot/ledger.h"

#include <stdlib.h>

#include "base/memory.h"

Ledger ledger_make(const Level *level, int32_t step) {
    Ledger ledger = {
        .field = {level->width * TILE_SIZE - SPRITE_SIZE, level->height * TILE_SIZE - SPRITE_SIZE},
        .sheep_count = level->sheep_count,
        .thing_count = level->thing_count,
        .prompt_count = level->prompt_count,
        .opening = happenings_at_start(level),
        .memories = allocate((size_t)level->sheep_count + 1, sizeof(Lanes)),
        .base = allocate(1, sizeof(Record))};
    ledger.tracked = allocate((size_t)ledger_words(&ledger), sizeof(uint64_t));
    ledger_restart(&ledger, step);
    return ledger;
}

static void drop_in_flight(Ledger *ledger) {
    for (int32_t i = 0; i < LEDGER_WINDOW; i++) {
        free(ledger->in_flight[i]);
        ledger->in_flight[i] = NULL;
    }
}

void ledger_release(Ledger *ledger) {
    drop_in_flight(ledger);
    free(ledger->spare);
    free(ledger->base);
    free(ledger->tracked);
    free(ledger->memories);
    *ledger = (Ledger){0};
}

void ledger_restart(Ledger *ledger, int32_t step) {
    drop_in_flight(ledger);
    memset(ledger->tracked, 0, (size_t)ledger_words(ledger) * sizeof(uint64_t));
    ledger->tracked_count = 0;
    for (int32_t id = 0; id <= ledger->sheep_count; id++) {
        ledger->memories[id] = (Lanes){0, 0, LOOK_UNSEEN};
    }
    const Census prior = census_prior();
    for (int32_t i = 0; i < MOVE_CONTEXTS; i++) {
        ledger->censuses[i] = prior;
    }
    ledger->blank = true;
    ledger->base->step = step;
    ledger->base->summary = (Summary){.personal.input_steps = step, .happenings = ledger->opening};
    const Odds even = odds_even();
    for (size_t i = 0; i < MODEL_SIZE; i++) {
        ledger->base->summary.model.all[i] = even;
    }
}

Record *ledger_draft(Ledger *ledger, int32_t step, int32_t more) {
    const size_t needed =
        (size_t)ledger->tracked_count + (size_t)min32(more, ledger->sheep_count + 1) + LANE_COUNT;
    Record *record = ledger->spare;
    ledger->spare = NULL;
    if (record == NULL || record->room < needed) {
        free(record);
        const size_t ample = needed + needed / 8;
        record = allocate_uncleared(sizeof(Record) + 5 * ample * sizeof(int16_t));
        record->room = ample;
    }
    const size_t room = record->room;
    record->step = step;
    record->summary = ledger->base->summary;
    record->count = 0;
    record->ids = record->storage;
    record->xs = record->ids + room;
    record->ys = record->xs + room;
    record->looks = record->ys + room;
    record->moves = record->looks + room;
    return record;
}

void ledger_keep(Ledger *ledger, Record *record) {
    ledger->in_flight[record->step % LEDGER_WINDOW] = record;
}

static void set_tracked(Ledger *ledger, int32_t id, bool tracked) {
    const uint64_t bit = UINT64_C(1) << (id % 64);
    uint64_t *word = &ledger->tracked[id / 64];
    ledger->tracked_count += tracked - ((*word & bit) != 0);
    *word = tracked ? *word | bit : *word & ~bit;
}

static void fold(Ledger *ledger, Record *record) {
    const int32_t count = record->count;
    for (int32_t i = record->newcomers; i < count; i++) {
        const uint32_t move = (uint16_t)record->moves[i];
        census_count(&ledger->censuses[move / MOVE_STRIDE], (int32_t)(move % MOVE_STRIDE));
    }
    // The last batch is filled out with the spare memory.
    lanes_store(&record->ids[count], lanes_of(ledger->sheep_count));
    lanes_store(&record->xs[count], lanes_of(0));
    lanes_store(&record->ys[count], lanes_of(0));
    lanes_store(&record->looks[count], lanes_of(LOOK_UNSEEN));
    for (int32_t at = 0; at < count; at += LANE_COUNT) {
        const bool turnover =
            remember(ledger->memories, &record->ids[at], lanes_load(&record->xs[at]),
                     lanes_load(&record->ys[at]), lanes_load(&record->looks[at]), record->step);
        for (int32_t i = at; turnover && i < min32(at + LANE_COUNT, count); i++) {
            set_tracked(ledger, record->ids[i], record->looks[i] != LOOK_UNSEEN);
        }
    }
}

// A busy server has long since lost a player's ledger from its cache. Asked for all at once, it
// comes back many times faster than line by line as it is needed.
static void fetch(const void *memory, size_t size) {
    enum { CACHE_LINE = 64, MOST = 8192 };
    for (size_t at = 0; at < size && at < MOST; at += CACHE_LINE) {
        __builtin_prefetch((const char *)memory + at);
    }
}

bool ledger_confirm(Ledger *ledger, Receipt receipt) {
    const Record *newest = ledger->in_flight[receipt.step % LEDGER_WINDOW];
    if (newest == NULL || newest->step != receipt.step) {
        return false;
    }
    fetch(newest, sizeof *newest + 5 * newest->room * sizeof(int16_t));
    fetch(ledger->censuses, sizeof ledger->censuses);
    fetch(ledger->memories, (size_t)ledger->sheep_count * sizeof(Lanes));
    fetch(ledger->base, sizeof *ledger->base);
    for (int32_t step = ledger->base->step + 1; step <= receipt.step; step++) {
        Record *record = ledger->in_flight[step % LEDGER_WINDOW];
        ledger->in_flight[step % LEDGER_WINDOW] = NULL;
        const bool missed =
            step < receipt.step && (receipt.missed >> (receipt.step - step - 1) & 1);
        if (record == NULL || missed) {
            free(record);
            continue;
        }
        fold(ledger, record);
        free(ledger->spare);
        ledger->spare = ledger->base;
        ledger->base = record;
    }
    ledger->blank = false;
    return true;
}
