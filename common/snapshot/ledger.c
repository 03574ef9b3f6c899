#include "snapshot/ledger.h"

#include <stdlib.h>

#include "base/memory.h"

enum { FEW_LESSONS = 128, MOST_LESSONS = 2048 };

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

static void put_by(Ledger *ledger, Record *record) {
    if (ledger->spare_count < MAX_SPARES) {
        ledger->spares[ledger->spare_count++] = record;
    } else {
        free(record);
    }
}

static Record *take_spare(Ledger *ledger) {
    return ledger->spare_count > 0 ? ledger->spares[--ledger->spare_count] : NULL;
}

static void drop_all_but_base(Ledger *ledger) {
    for (int32_t i = 0; i < LEDGER_WINDOW; i++) {
        free(ledger->in_flight[i]);
        ledger->in_flight[i] = NULL;
    }
    while (ledger->spare_count > 0) {
        free(take_spare(ledger));
    }
}

void ledger_release(Ledger *ledger) {
    drop_all_but_base(ledger);
    free(ledger->base);
    free(ledger->tracked);
    free(ledger->memories);
    *ledger = (Ledger){0};
}

void ledger_restart(Ledger *ledger, int32_t step) {
    drop_all_but_base(ledger);
    memset(ledger->tracked, 0, (size_t)ledger_words(ledger) * sizeof(uint64_t));
    ledger->tracked_count = 0;
    for (int32_t id = 0; id <= ledger->sheep_count; id++) {
        ledger->memories[id] = (Lanes){0, 0, LOOK_UNSEEN};
    }
    model_restart(&ledger->model);
    ledger->blank = true;
    ledger->base->step = step;
    ledger->base->summary = (Summary){.personal.input_steps = step, .happenings = ledger->opening};
}

Record *ledger_draft(Ledger *ledger, int32_t step, int32_t more) {
    const size_t needed =
        (size_t)ledger->tracked_count + (size_t)min32(more, ledger->sheep_count + 1) + LANE_COUNT;
    const int32_t most_lessons = min32(FEW_LESSONS + 2 * ledger->sheep_count, MOST_LESSONS);
    Record *record = take_spare(ledger);
    if (record == NULL || record->room < needed) {
        free(record);
        const size_t ample = needed + needed / 8;
        record = allocate_uncleared(sizeof(Record) +
                                    (5 * ample + (size_t)most_lessons) * sizeof(int16_t));
        record->room = ample;
    }
    const size_t room = record->room;
    record->step = step;
    memcpy(&record->summary, &ledger->base->summary,
           offsetof(Summary, happenings) + ledger_happenings_size(ledger));
    record->count = 0;
    record->ids = record->storage;
    record->xs = record->ids + room;
    record->ys = record->xs + room;
    record->looks = record->ys + room;
    record->moves = record->looks + room;
    const bool heeded = model_heeds(&ledger->model, step, ledger->tracked_count);
    record->lessons = (Lessons){0, heeded ? most_lessons : 0, record->moves + room};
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
    if (record->lessons.room > 0) {
        model_learn(&ledger->model, record->lessons.learnt, record->lessons.count);
        model_learn(&ledger->model, &record->moves[record->newcomers], count - record->newcomers);
        model_review(&ledger->model);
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

static const Record *next_base(const Ledger *ledger, Receipt receipt) {
    const Record *newest = ledger->in_flight[receipt.step % LEDGER_WINDOW];
    return newest != NULL ? newest : ledger->base;
}

void ledger_warm(const Ledger *ledger, Receipt receipt) {
    touch(next_base(ledger, receipt), 1);
    touch(ledger->base, 1);
    touch(ledger->tracked, 1);
    touch(ledger->memories, 1);
    touch(&ledger->model, 1);
    touch(&ledger->model.of.input_steps, 1);
}

static void warm_the_rest(const Ledger *ledger, const Record *newest) {
    const Contexts *odds = &ledger->model.of;
    touch(newest, offsetof(Record, summary.happenings.things));
    touch(ledger->base, offsetof(Record, summary.happenings.things));
    touch(&odds->input_steps, sizeof *odds - sizeof odds->moves);
    touch(odds->moves, sizeof odds->moves / 2); // the rest are for stale sightings
    for (int32_t i = 0; i < newest->count; i++) {
        touch(&ledger->memories[newest->ids[i]], 1);
    }
}

bool ledger_confirm(Ledger *ledger, Receipt receipt) {
    const Record *newest = next_base(ledger, receipt);
    warm_the_rest(ledger, newest);
    if (newest == ledger->base || newest->step != receipt.step) {
        return false;
    }
    for (int32_t step = ledger->base->step + 1; step <= receipt.step; step++) {
        Record *record = ledger->in_flight[step % LEDGER_WINDOW];
        ledger->in_flight[step % LEDGER_WINDOW] = NULL;
        const bool missed =
            step < receipt.step && (receipt.missed >> (receipt.step - step - 1) & 1);
        if (record != NULL && missed) {
            put_by(ledger, record);
        } else if (record != NULL) {
            fold(ledger, record);
            put_by(ledger, ledger->base);
            ledger->base = record;
        }
    }
    ledger->blank = false;
    return true;
}
