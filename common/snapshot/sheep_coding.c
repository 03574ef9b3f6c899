// The sheep in a snapshot: newcomers in full, then the tracked ones that are due, each against
// where its own motion should have taken it.
#include "snapshot/coding.h"

enum {
    LOOK_POSE = LOOK_FACING | LOOK_GAIT,
    MARKS_SHIFT = 4,   // the penned and bleat bits
    PLACE_BITS = 11,   // a newcomer lies within half of this span of the player's dog
    PLACE_RAW_BITS = 7,
    SHEEP_MOST_BYTES = 24, // with the symbols that end the lists
    HALF_PIXEL = 1 << (MOTION_BITS - 1),
};

// A tracked sheep begins with one of these, or with MOVED plus the zigzag of its error along x.
typedef enum { AS_IT_WAS, MARKED, GONE, NO_ROOM, MOVED } Opening;

static bool has_room(const Coder *coder, size_t limit) {
    return coder->reading || coder_size(coder) + SHEEP_MOST_BYTES <= limit;
}

static uint16_t code_place(Coding *coding, Odds *odds, int32_t place, int32_t dog, int32_t most) {
    const int32_t origin = dog - (1 << (PLACE_BITS - 1));
    const int32_t offset = (place - origin) & ((1 << PLACE_BITS) - 1);
    const int32_t high = code_symbol(&coding->coder, odds, offset >> PLACE_RAW_BITS);
    const int32_t low = code_bits(&coding->coder, offset, PLACE_RAW_BITS);
    return (uint16_t)checked(coding, origin + (high << PLACE_RAW_BITS | low), 0, most);
}

static SheepSprite code_newcomer(Coding *coding, Contexts *odds, SheepSprite truth, Vec dog) {
    const Vec field = coding->ledger->field;
    SheepSprite sprite;
    sprite.x = code_place(coding, &odds->newcomer_place[0], truth.x, dog.x, field.x);
    sprite.y = code_place(coding, &odds->newcomer_place[1], truth.y, dog.y, field.y);
    const int32_t pose = code_symbol(&coding->coder, &odds->newcomer_pose, truth.look & LOOK_POSE);
    const int32_t marks =
        code_symbol(&coding->coder, &odds->newcomer_marks, truth.look >> MARKS_SHIFT);
    sprite.look = (uint8_t)(pose | checked(coding, marks, 0, 3) << MARKS_SHIFT);
    return sprite;
}

// Each is the step up from the last one's id; a step of 0 ends them.
static void code_newcomers(Coding *coding, Contexts *odds, Vec dog) {
    const Source *source = coding->source;
    const size_t limit = source->limit - source->limit / 8; // the nearest sheep must keep moving
    Record *record = coding->record;
    for (int32_t id = -1; !coding->damaged;) {
        const int32_t next = record->count;
        const bool more = next < source->newcomer_count && has_room(&coding->coder, limit);
        const int32_t gap = code_count(&coding->coder, next == 0 ? &odds->newcomers : &odds->newcomer_gap,
                                       more ? source->newcomers[next] - id : 0);
        if (gap == 0 || next == MAX_NEWCOMERS) {
            return;
        }
        id = checked(coding, id + gap, 0, coding->ledger->sheep_count - 1);
        record->sightings[record->count++] =
            (Sighting){(uint16_t)id, code_newcomer(coding, odds, source->frame->sheep[id], dog)};
    }
}

// The farther from the dog, the less often: every step, then every second, fourth and eighth.
static inline bool is_due(const Memory *memory, int32_t id, Vec dog, int32_t reach, int32_t step) {
    const Vec away = {memory->sprite.x - dog.x, memory->sprite.y - dog.y};
    const int32_t distance = vec_dot(away, away);
    const int32_t ring = reach * reach;
    const int32_t rest = (distance >= ring) + 2 * (distance >= 2 * ring) + 4 * (distance >= 4 * ring);
    return ((step + id) & rest) == 0;
}

// Lists them after the record's sightings, and returns where the list ends.
static int32_t list_due(Coding *coding, int32_t first_word, Vec dog, int32_t step) {
    const Ledger *ledger = coding->ledger;
    const int32_t reach = coding->record->summary.reach;
    const int32_t words = ledger_words(ledger);
    Sighting *sightings = coding->record->sightings;
    int32_t end = coding->record->count;
    for (int32_t i = 0; i < words; i++) {
        const int32_t word = first_word + i - (first_word + i < words ? 0 : words);
        for (uint64_t bits = ledger->tracked[word]; bits != 0; bits &= bits - 1) {
            const int32_t id = word * 64 + __builtin_ctzll(bits);
            sightings[end].id = (uint16_t)id;
            end += is_due(&ledger->sheep[id], id, dog, reach, step);
        }
    }
    return end;
}

// Where a sheep should be along one axis. Errors are counted so that the likelier side is positive.
typedef struct {
    int32_t pixel;
    int32_t sign;
    int32_t doubtful; // 1 if it lies near the edge of that pixel
} Guess;

ALWAYS_INLINE Guess guess(int32_t pixel, int32_t drift) {
    const int32_t whole = (drift + HALF_PIXEL) >> MOTION_BITS;
    const int32_t rest = drift - whole * (1 << MOTION_BITS);
    return (Guess){pixel + whole, rest >> 31 | 1, abs32(rest) >= HALF_PIXEL / 2};
}

ALWAYS_INLINE int32_t spread_of(const Memory *memory, int32_t age) {
    const int32_t spread = bit_width((uint32_t)((memory->surprise + 8) * age) >> 6);
    return look_is_moving(memory->sprite.look) ? clamp32(spread, 1, SPREADS - 1) : 0;
}

// The gait, and the facing against the way that it went.
ALWAYS_INLINE int32_t code_pose(Coder *coder, Contexts *odds, uint8_t was, uint8_t truth, Vec moved,
                                int32_t age) {
    const int32_t far = vec_length(moved) * 2;
    const int32_t pace = (far > 0) + (far > 3 * age) + (far > 5 * age);
    const int32_t facing = (int32_t)facing_toward(look_facing(was), moved);
    Odds *context = &odds->sheep_pose[look_gait(was)][pace];
    return code_symbol(coder, context, (truth & LOOK_POSE) ^ facing) ^ facing;
}

ALWAYS_INLINE int32_t opening_for(const Memory *memory, SheepSprite truth, Box kept, Guess x) {
    const SheepSprite was = memory->sprite;
    const bool same = truth.x == was.x && truth.y == was.y && truth.look == was.look;
    if (!box_contains(kept, (Vec){truth.x, truth.y})) {
        return GONE;
    }
    if ((truth.look ^ was.look) >> MARKS_SHIFT != 0) {
        return MARKED;
    }
    return same && !look_is_moving(was.look) ? AS_IT_WAS
                                             : MOVED + zigzag((truth.x - x.pixel) * x.sign);
}

// False if there was no room for it.
ALWAYS_INLINE bool code_sheep(Coder *coder, Coding *coding, Contexts *odds, Sighting *sighting,
                              int32_t step) {
    const Source *source = coding->source;
    const Memory *memory = &coding->ledger->sheep[sighting->id];
    const SheepSprite was = memory->sprite;
    const SheepSprite truth = source->frame->sheep[sighting->id];
    const int32_t age = memory_age(memory, step);
    const int32_t spread = spread_of(memory, age);
    const Vec drift = memory_drift(memory, age);
    const Guess x = guess(was.x, drift.x);

    Odds *x_odds = &odds->sheep_x[spread][x.doubtful];
    const int32_t opening = code_count(
        coder, x_odds,
        has_room(coder, source->limit) ? opening_for(memory, truth, source->kept, x) : NO_ROOM);
    int32_t marks = was.look >> MARKS_SHIFT;
    int32_t x_error = opening - MOVED;
    if (opening == MARKED) {
        marks = code_bits(coder, truth.look >> MARKS_SHIFT, 2);
        x_error = code_count(coder, &odds->sheep_y[spread][x.doubtful][0],
                             zigzag((truth.x - x.pixel) * x.sign));
    } else if (opening < MOVED) {
        sighting->sprite = opening == GONE ? (SheepSprite){.look = LOOK_UNSEEN} : was;
        return opening != NO_ROOM;
    }
    const Guess y = guess(was.y, drift.y);
    const int32_t y_error = code_count(coder, &odds->sheep_y[spread][y.doubtful][x_error > 2],
                                       zigzag((truth.y - y.pixel) * y.sign));
    const Vec field = coding->ledger->field;
    const Vec at = {checked(coding, x.pixel + unzigzag(x_error) * x.sign, 0, field.x),
                    checked(coding, y.pixel + unzigzag(y_error) * y.sign, 0, field.y)};
    const int32_t pose =
        code_pose(coder, odds, was.look, truth.look, vec_sub(at, (Vec){was.x, was.y}), age);
    sighting->sprite =
        (SheepSprite){(uint16_t)at.x, (uint16_t)at.y, (uint8_t)(pose | marks << MARKS_SHIFT)};
    return true;
}

// With `reading` a constant, each direction compiles to a loop with nothing of the other in it.
ALWAYS_INLINE void code_due(Coding *coding, int32_t end, int32_t step, bool reading) {
    Coder coder = coding->coder;
    Record *record = coding->record;
    int32_t at = record->count;
    for (; at < end; at++) {
        coder.reading = reading;
        if (!code_sheep(&coder, coding, &record->summary.model.of, &record->sightings[at], step)) {
            coding->stopped_at = record->sightings[at].id;
            break;
        }
    }
    record->count = at;
    coding->coder = coder;
}

void code_flock(Coding *coding, Summary *summary, int32_t step) {
    Contexts *odds = &summary->model.of;
    const Vec dog = vec_to_pixels(summary->personal.dog.position);
    const int32_t first_word =
        checked(coding, code_count(&coding->coder, &odds->first_word, coding->source->first_word), 0,
                ledger_words(coding->ledger) - 1);
    code_newcomers(coding, odds, dog);
    coding->newcomer_count = coding->record->count;
    const int32_t end = list_due(coding, first_word, dog, step);
    if (coding->coder.reading) {
        code_due(coding, end, step, true);
    } else {
        code_due(coding, end, step, false);
    }
}
