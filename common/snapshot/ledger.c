#include "snapshot/ledger.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    PIXEL = 1 << MOTION_BITS,
    MAX_ERROR = 64 * PIXEL,
    MAX_SPEED = 16 * PIXEL,
    NEWCOMER_SURPRISE = 3 * PIXEL,
};

Ledger ledger_make(const Level *level, int32_t step) {
    Ledger ledger = {.field = {level->width * TILE_SIZE - SPRITE_SIZE,
                               level->height * TILE_SIZE - SPRITE_SIZE},
                     .sheep_count = level->sheep_count,
                     .sheep = allocate((size_t)level->sheep_count, sizeof(Memory)),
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
    free(ledger->base);
    free(ledger->tracked);
    free(ledger->sheep);
    *ledger = (Ledger){0};
}

void ledger_restart(Ledger *ledger, int32_t step) {
    drop_in_flight(ledger);
    memset(ledger->tracked, 0, (size_t)ledger_words(ledger) * sizeof(uint64_t));
    ledger->blank = true;
    ledger->base->step = step;
    ledger->base->summary = (Summary){.personal.input_steps = step};
    const Odds even = odds_even();
    for (size_t i = 0; i < MODEL_SIZE; i++) {
        ledger->base->summary.model.all[i] = even;
    }
}

Record *ledger_draft(const Ledger *ledger, int32_t step, int32_t more) {
    int32_t sightings = min32(more, ledger->sheep_count + 1);
    for (int32_t word = 0; word < ledger_words(ledger); word++) {
        sightings += __builtin_popcountll(ledger->tracked[word]);
    }
    Record *record = allocate_uncleared(sizeof(Record) + (size_t)sightings * sizeof(Sighting));
    record->step = step;
    record->summary = ledger->base->summary;
    record->count = 0;
    return record;
}

void ledger_keep(Ledger *ledger, Record *record) {
    ledger->in_flight[record->step % LEDGER_WINDOW] = record;
}

// An alpha-beta filter along one axis. Returns how far out its estimate was.
static inline int32_t follow(Memory *memory, int32_t axis, int32_t moved, int32_t drift,
                             int32_t gain) {
    const int32_t error = clamp32(moved * PIXEL - drift, -MAX_ERROR, MAX_ERROR);
    const int32_t velocity = memory->velocity[axis] + ((error * gain + 128) >> 8);
    memory->velocity[axis] = (int16_t)clamp32(velocity, -MAX_SPEED, MAX_SPEED);
    memory->offset[axis] = (int8_t)clamp32(-error / 4, -PIXEL / 4, PIXEL / 4);
    return abs32(error);
}

static inline void remember(Memory *memory, SheepSprite sprite, int32_t step) {
    // In 256ths, by age: the longer since the last sighting, the more a new one counts.
    static const uint8_t gains[] = {0, 128, 100, 76, 60, 48, 40, 34, 30, 16};
    const int32_t age = memory_age(memory, step);
    const int32_t gain = gains[min32(age, (int32_t)COUNT_OF(gains) - 1)];
    const Vec drift = memory_drift(memory, age);
    const int32_t error = follow(memory, 0, sprite.x - memory->sprite.x, drift.x, gain) +
                          follow(memory, 1, sprite.y - memory->sprite.y, drift.y, gain);
    memory->surprise = (uint16_t)((memory->surprise * 3 + (error * gain >> 7)) / 4);
    memory->sprite = sprite;
    memory->step = (uint16_t)step;
}

static void fold(Ledger *ledger, const Record *record) {
    for (int32_t i = 0; i < record->count; i++) {
        const int32_t id = record->sightings[i].id;
        const SheepSprite sprite = record->sightings[i].sprite;
        const uint64_t bit = UINT64_C(1) << (id % 64);
        if (sprite.look == LOOK_UNSEEN) {
            ledger->tracked[id / 64] &= ~bit;
        } else if (look_is_moving(sprite.look) && ledger_tracks(ledger, id)) {
            remember(&ledger->sheep[id], sprite, record->step);
        } else {
            ledger->sheep[id] =
                (Memory){sprite, (uint16_t)record->step,
                         .surprise = look_is_moving(sprite.look) ? NEWCOMER_SURPRISE : PIXEL};
            ledger->tracked[id / 64] |= bit;
        }
    }
}

bool ledger_confirm(Ledger *ledger, Receipt receipt) {
    const Record *newest = ledger->in_flight[receipt.step % LEDGER_WINDOW];
    if (newest == NULL || newest->step != receipt.step) {
        return false;
    }
    for (int32_t step = ledger->base->step + 1; step <= receipt.step; step++) {
        Record *record = ledger->in_flight[step % LEDGER_WINDOW];
        ledger->in_flight[step % LEDGER_WINDOW] = NULL;
        const bool missed = step < receipt.step && (receipt.missed >> (receipt.step - step - 1) & 1);
        if (record == NULL || missed) {
            free(record);
            continue;
        }
        fold(ledger, record);
        free(ledger->base);
        ledger->base = record;
    }
    ledger->blank = false;
    return true;
}
