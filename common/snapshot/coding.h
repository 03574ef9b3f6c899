// The snapshot format, stated once for both directions.
//
//   base | personal | totals | dogs | happenings | overview rows | newcomers | tracked sheep
#pragma once

#include "snapshot/ledger.h"

enum { MAX_REACH = 1024, MIN_REACH = 32, REACH_UNIT = 8, MAX_NEWCOMERS = 400 };

// What a writer has to say. A reader has none.
typedef struct {
    const Frame *frame;
    Personal personal;
    int32_t reach;
    Box kept;                  // a tracked sheep outside this is dropped
    const uint16_t *newcomers; // in order of id
    int32_t newcomer_count;
    int32_t first_word; // of ledger.tracked: where to begin, if the last snapshot did not get round
    size_t limit;       // bytes
} Source;

typedef struct {
    Symbols symbols;
    const Contexts *odds;
    Ledger *ledger;
    const Source *source;
    Overview *overview; // a reader's, to write this step's rows into
    // What came of it.
    Record *record;
    bool damaged;       // something was read that no writer writes
    int32_t stopped_at; // the sheep that did not fit, or -1
} Coding;

typedef struct {
    int32_t lag; // steps from the base to this snapshot
    bool blank;
} BaseReference;

BaseReference code_base(Coder *coder, BaseReference base);

// The rest, on the ledger's present base. Leaves a new record in `coding`.
void code_snapshot(Coding *coding, int32_t step);

// Its parts.
void code_own_dog(Coding *coding, Summary *summary, int32_t lag);
void code_dogs(Coding *coding, Summary *summary, int32_t lag);
void code_happenings(Coding *coding, Summary *summary, int32_t lag);
void code_newcomers(Coding *coding, Vec dog);
void code_tracked_sheep(Coding *coding, Vec dog);

enum { LOOK_POSE = LOOK_FACING | LOOK_GAIT, MARKS_SHIFT = 4 }; // marks are the rest of a look

// For one more sheep at its very worst, and the symbols that end the lists.
static inline bool has_room(const Coder *coder, size_t limit) {
    enum { SHEEP_MOST_BYTES = 32 };
    return coder->reading || coder_size(coder) + SHEEP_MOST_BYTES <= limit;
}

// Passes on a value that is in range. Any other marks the snapshot as damaged.
static inline int32_t checked(Coding *coding, int32_t value, int32_t low, int32_t high) {
    coding->damaged |= value < low || value > high;
    return clamp32(value, low, high);
}
