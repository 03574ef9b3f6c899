#include "snapshot/reader.h"

#include <stdlib.h>

#include "base/memory.h"
#include "snapshot/coding.h"

struct SnapshotReader {
    Ledger ledger;
    Picture picture;
    uint64_t missed;
};

SnapshotReader *snapshot_reader_create(const Level *level) {
    SnapshotReader *reader = allocate(1, sizeof *reader);
    reader->ledger = ledger_make(level, 0);
    reader->picture.frame = frame_make(level);
    reader->picture.seen_at = allocate((size_t)level->sheep_count, sizeof(int32_t));
    return reader;
}

void snapshot_reader_destroy(SnapshotReader *reader) {
    if (reader != NULL) {
        ledger_release(&reader->ledger);
        frame_release(&reader->picture.frame);
        free(reader->picture.seen_at);
        free(reader);
    }
}

const Picture *snapshot_picture(const SnapshotReader *reader) {
    return &reader->picture;
}

Receipt snapshot_receipt(const SnapshotReader *reader) {
    // The server has no use for news from before the base, and a small number packs smaller.
    const int32_t unsettled = clamp32(reader->picture.step - reader->ledger.base->step - 1, 0, 63);
    return (Receipt){reader->picture.step, reader->missed & ((UINT64_C(1) << unsettled) - 1)};
}

static bool move_to_base(SnapshotReader *reader, int32_t step, bool blank) {
    Ledger *ledger = &reader->ledger;
    if (step == ledger->base->step && blank == ledger->blank) {
        return true;
    }
    if (!blank) {
        return ledger_confirm(ledger, (Receipt){step, 0});
    }
    ledger_restart(ledger, step);
    for (int32_t id = 0; id < ledger->sheep_count; id++) {
        reader->picture.frame.sheep[id].look = LOOK_UNSEEN;
    }
    return true;
}

static void show(Picture *picture, const Ledger *ledger, const Record *record) {
    picture->step = record->step;
    picture->personal = record->summary.personal;
    picture->frame.penned = record->summary.penned;
    memcpy(&picture->frame.happenings, &record->summary.happenings, ledger_happenings_size(ledger));
    picture->frame.present = record->summary.present;
    memcpy(picture->frame.dogs, record->summary.dogs, sizeof picture->frame.dogs);
    picture->sightings = record->count;
    SheepSprite *sheep = picture->frame.sheep;
    int32_t *seen_at = picture->seen_at;
    const Record seen = *record; // a copy, which the stores below cannot be changing
    for (int32_t i = 0; i < seen.count; i++) {
        sheep[seen.ids[i]] =
            (SheepSprite){(uint16_t)seen.xs[i], (uint16_t)seen.ys[i], (uint8_t)seen.looks[i]};
        seen_at[seen.ids[i]] = seen.step;
    }
}

static void note_arrival(SnapshotReader *reader, int32_t step) {
    const int32_t gap = step - reader->picture.step;
    reader->missed =
        gap < 64 ? reader->missed << gap | ((UINT64_C(1) << (gap - 1)) - 1) : UINT64_MAX;
}

bool snapshot_read(SnapshotReader *reader, int32_t step, const uint8_t *bytes, size_t size) {
    // The frame stands in for a source: a reader looks at its size, and ignores its values.
    const Source source = {.frame = &reader->picture.frame};
    Coding coding = {.symbols.range = coder_reader(bytes, size),
                     .ledger = &reader->ledger,
                     .source = &source,
                     .overview = &reader->picture.frame.overview};
    const BaseReference base = code_base(&coding.symbols.range, (BaseReference){0});
    if (step <= reader->picture.step || base.lag == 0 || base.lag > step ||
        !move_to_base(reader, step - base.lag, base.blank)) {
        return false;
    }
    code_snapshot(&coding, step);
    if (coding.damaged) {
        free(coding.record);
        return false;
    }
    note_arrival(reader, step);
    show(&reader->picture, &reader->ledger, coding.record);
    reader->picture.size = size;
    ledger_keep(&reader->ledger, coding.record);
    return true;
}
