// The tracked sheep that are due, each by how far it is from where its own motion should have taken
// it. Predictions are made eight at a time, and then the symbols are coded one by one.
#include "snapshot/coding.h"

// The farther from the dog, the less often: every step, then every second, fourth and eighth.
static inline bool is_due(Lanes memory, int32_t id, Vec dog, int32_t reach, int32_t step) {
    const Vec away = {memory[KNOWN_X] - dog.x, memory[KNOWN_Y] - dog.y};
    const int32_t distance = vec_dot(away, away);
    const int32_t ring = reach * reach;
    const int32_t rest =
        (distance >= ring) + 2 * (distance >= 2 * ring) + 4 * (distance >= 4 * ring);
    return ((step + id) & rest) == 0;
}

// Lists them after the newcomers, and returns where the list ends.
static int32_t list_due(const Ledger *ledger, Record *record, int32_t first_word, Vec dog) {
    const int32_t reach = record->summary.reach;
    const int32_t words = ledger_words(ledger);
    int32_t end = record->count;
    for (int32_t i = 0; i < words; i++) {
        const int32_t word = first_word + i - (first_word + i < words ? 0 : words);
        for (uint64_t bits = ledger->tracked[word]; bits != 0; bits &= bits - 1) {
            const int32_t id = word * 64 + __builtin_ctzll(bits);
            record->ids[end] = (int16_t)id;
            end += reach == MAX_REACH || is_due(ledger->memories[id], id, dog, reach, record->step);
        }
    }
    lanes_store(&record->ids[end], lanes_of(0));
    return end;
}

// Eight sheep on their way into or out of symbols.
typedef struct {
    Lanes was;     // their looks
    Lanes context; // its first cell
    Lanes symbol;
    Lanes miss[2]; // from the guess, times its sign
    Lanes look;
} Batch;

LANES_INLINE Lanes outside(Lanes place, int32_t low, int32_t span) {
    return (place < (int16_t)low) | (place >= (int16_t)(low + span));
}

LANES_INLINE void choose_symbols(Batch *batch, const Source *source, const int16_t *ids,
                                 const Guess guesses[2]) {
    Lanes x = {0};
    Lanes y = {0};
#pragma GCC unroll 8
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        const SheepSprite *truth = &source->frame->sheep[ids[i]];
        x[i] = (int16_t)truth->x;
        y[i] = (int16_t)truth->y;
        batch->look[i] = truth->look;
    }
    batch->miss[0] = (x - guesses[0].pixel) * guesses[0].sign;
    batch->miss[1] = (y - guesses[1].pixel) * guesses[1].sign;
    const Lanes far =
        lanes_max(lanes_abs(batch->miss[0]), lanes_abs(batch->miss[1])) > MISS_SPAN / 2;
    const Lanes near = (batch->miss[0] & ~far) + (batch->miss[1] & ~far) * MISS_SPAN +
                       MISS_SYMBOLS / 2 + ((batch->look != batch->was) & MISS_SYMBOLS);
    const Box kept = source->kept;
    const Lanes gone = outside(x, kept.x, kept.width) | outside(y, kept.y, kept.height);
    batch->symbol =
        lanes_pick(gone, lanes_of(MOVE_GONE), lanes_pick(far, lanes_of(MOVE_FAR), near));
}

// A pose that is the one it had, where the look must differ, says that its marks have changed.
static int32_t code_look(Coding *coding, int32_t was, int32_t look, bool differs) {
    Symbols *symbols = &coding->symbols;
    const Contexts *odds = coding->odds;
    const Odds *pose_odds = &odds->sheep_pose[was & LOOK_POSE];
    if (!differs && code_symbol(symbols, &odds->far_look, look != was) == 0) {
        return was;
    }
    const bool marked = (look ^ was) >> MARKS_SHIFT != 0;
    const int32_t pose = code_symbol(symbols, pose_odds, (marked ? was : look) & LOOK_POSE);
    if (pose != (was & LOOK_POSE)) {
        return pose | (was & ~LOOK_POSE);
    }
    const int32_t changes = look ^ was;
    const int32_t marks =
        checked(coding, code_symbol(symbols, &odds->mark_changes, changes >> MARKS_SHIFT), 0, 3);
    return was ^
           (marks << MARKS_SHIFT | code_symbol(symbols, &odds->pose_changes, changes & LOOK_POSE));
}

// What follows any symbol but a near miss with the same look. False if the list ends here.
static bool code_particulars(Coding *coding, Batch *batch, int32_t lane, int32_t symbol) {
    if (symbol > MOVE_FAR) {
        batch->look[lane] = LOOK_UNSEEN;
        return symbol == MOVE_GONE;
    }
    for (int32_t axis = 0; symbol == MOVE_FAR && axis < 2; axis++) {
        enum { WIDEST = MAX_LEVEL_TILES * TILE_SIZE + 1024 };
        const Odds *odds =
            &coding->odds->far_miss[axis > 0 && abs32(batch->miss[0][lane]) <= MISS_SPAN / 2];
        const int32_t miss = code_near(&coding->symbols, odds, batch->miss[axis][lane], 0);
        batch->miss[axis][lane] = (int16_t)checked(coding, miss, -WIDEST, WIDEST);
    }
    batch->look[lane] =
        (int16_t)code_look(coding, batch->was[lane], batch->look[lane], symbol != MOVE_FAR);
    return true;
}

// Returns how many of the `count` there was room for.
LANES_INLINE int32_t code_symbols(Coding *coding, Batch *batch, int32_t count, bool reading) {
    const uint16_t *cells = coding->ledger->model.cells;
    const size_t limit = coding->source->limit;
    Coder coder = coding->symbols.range; // a copy stays in registers
    int32_t lane = 0;
    for (bool more = true; more && lane < count; lane += more) {
        coder.reading = reading;
        const int32_t symbol =
            code_by_shares(&coder, &cells[batch->context[lane]], MOVE_SYMBOLS,
                           has_room(&coder, limit) ? batch->symbol[lane] : MOVE_NO_ROOM);
        if (reading) {
            batch->symbol[lane] = (int16_t)symbol;
        }
        if (symbol >= MISS_SYMBOLS) {
            coding->symbols.range = coder;
            more = code_particulars(coding, batch, lane, symbol);
            coder = coding->symbols.range;
        }
    }
    coding->symbols.range = coder;
    return lane;
}

LANES_INLINE void misses_from_symbols(Batch *batch) {
    const Lanes near = batch->symbol - ((batch->symbol >= MISS_SYMBOLS) & MISS_SYMBOLS);
    const Lanes row = (near * 52) >> 8; // divides by MISS_SPAN
    const Lanes far = batch->symbol >= MOVE_FAR;
    batch->miss[0] = lanes_pick(far, batch->miss[0], near - row * MISS_SPAN - MISS_SPAN / 2);
    batch->miss[1] = lanes_pick(far, batch->miss[1], row - MISS_SPAN / 2);
}

LANES_INLINE int32_t code_batch(Coding *coding, int32_t at, int32_t count, bool reading) {
    Record *record = coding->record;
    const Recall recalled = recall(coding->ledger->memories, &record->ids[at], record->step);
    const Guess guesses[2] = {guess(&recalled, 0), guess(&recalled, 1)};
    Batch batch = {.was = recalled.look,
                   .context =
                       (spread_of(&recalled) * 4 - guesses[0].doubtful - 2 * guesses[1].doubtful) *
                       MOVE_SYMBOLS,
                   .symbol = lanes_of(MOVE_NO_ROOM),
                   .look = recalled.look};
    if (!reading) {
        choose_symbols(&batch, coding->source, &record->ids[at], guesses);
    }
    count = code_symbols(coding, &batch, count, reading);
    if (reading) {
        misses_from_symbols(&batch);
    }
    // No writer puts a sheep off the field. Whatever damaged input says, nor does a reader.
    const Vec field = coding->ledger->field;
    lanes_store(&record->xs[at],
                lanes_clamp(guesses[0].pixel + batch.miss[0] * guesses[0].sign, 0, field.x));
    lanes_store(&record->ys[at],
                lanes_clamp(guesses[1].pixel + batch.miss[1] * guesses[1].sign, 0, field.y));
    lanes_store(&record->looks[at], batch.look);
    lanes_store(&record->moves[at], batch.context + batch.symbol);
    return count;
}

// With `reading` a constant, each direction compiles to a loop with nothing of the other in it.
LANES_INLINE void code_due(Coding *coding, int32_t end, bool reading) {
    Record *record = coding->record;
    for (int32_t coded = LANE_COUNT; coded == LANE_COUNT && record->count < end;) {
        coded = code_batch(coding, record->count, min32(end - record->count, LANE_COUNT), reading);
        record->count += coded;
    }
    coding->stopped_at = record->count < end ? record->ids[record->count] : -1;
}

void code_tracked_sheep(Coding *coding, Vec dog) {
    const Contexts *odds = coding->odds;
    const int32_t first_word =
        checked(coding, code_count(&coding->symbols, &odds->first_word, coding->source->first_word),
                0, ledger_words(coding->ledger) - 1);
    const int32_t end = list_due(coding->ledger, coding->record, first_word, dog);
    if (coding->symbols.range.reading) {
        code_due(coding, end, true);
    } else {
        code_due(coding, end, false);
    }
}
