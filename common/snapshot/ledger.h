// What the server and one player both know that the player knows.
//
// Each side keeps a record of every snapshot in flight. When a receipt tells the server which ones
// came, it folds those into the ledger and names the newest as the base of its next snapshot; on
// reading that, the player folds the same ones. So each sheep is predicted from its own latest
// confirmed sighting, whichever snapshot that was in.
#pragma once

#include "snapshot/model.h"
#include "snapshot/snapshot.h"

enum {
    LEDGER_WINDOW = 64, // a snapshot lies fewer steps than this beyond its base
    MOTION_BITS = 6,    // motion is reckoned in 64ths of a pixel
};

typedef struct {
    uint16_t id;
    SheepSprite sprite; // LOOK_UNSEEN once it has left the player's view
} Sighting;

// All of a snapshot but its sheep, and the odds as they stood at its end.
typedef struct {
    Personal personal;
    int32_t penned;
    int32_t reach; // sheep this many pixels from the dog or more are sent less often
    DogSet present;
    DogSprite dogs[MAX_DOGS];
    Vec dog_velocities[MAX_DOGS];
    Model model;
} Summary;

typedef struct {
    int32_t step;
    Summary summary;
    int32_t count;
    Sighting sightings[];
} Record;

typedef struct {
    SheepSprite sprite;
    uint16_t step;       // the low bits of when
    int8_t offset[2];    // where in its pixel it is thought to be
    int16_t velocity[2]; // a step
    uint16_t surprise;   // how far out the estimates have been of late
} Memory;

typedef struct {
    Vec field;    // the greatest position of a sprite
    int32_t sheep_count;
    Memory *sheep;     // by id; only the tracked ones mean anything
    uint64_t *tracked; // a bit for each id
    bool blank;        // nothing has been confirmed since the last restart
    Record *base;
    Record *in_flight[LEDGER_WINDOW]; // by step
} Ledger;

// Blank, with its base at `step`.
Ledger ledger_make(const Level *level, int32_t step);

// Safe on a zeroed or released ledger.
void ledger_release(Ledger *ledger);

// Forgets everything, and puts the base at `step`.
void ledger_restart(Ledger *ledger, int32_t step);

// A record of a snapshot on the present base, with room for each tracked sheep and so many more.
// Free it or keep it.
Record *ledger_draft(const Ledger *ledger, int32_t step, int32_t more);
void ledger_keep(Ledger *ledger, Record *record);

// Moves the base up to the receipt's step. False, with no change, if that is not in flight.
bool ledger_confirm(Ledger *ledger, Receipt receipt);

static inline int32_t ledger_words(const Ledger *ledger) {
    return (ledger->sheep_count + 63) / 64;
}

static inline bool ledger_tracks(const Ledger *ledger, int32_t id) {
    return (ledger->tracked[id / 64] >> (id % 64) & 1) != 0;
}

static inline bool look_is_moving(uint8_t look) {
    return look_gait(look) >= GAIT_WALK;
}

// Steps since it was seen, as far as they are worth predicting over.
static inline int32_t memory_age(const Memory *memory, int32_t step) {
    return min32((uint16_t)(step - memory->step), 31);
}

// How far it is thought to have gone from its pixel after so many steps, in 64ths.
static inline Vec memory_drift(const Memory *memory, int32_t age) {
    return (Vec){memory->offset[0] + memory->velocity[0] * age,
                 memory->offset[1] + memory->velocity[1] * age};
}
