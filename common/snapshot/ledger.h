// What the server and one player both know that the player knows.
//
// Each side keeps a record of every snapshot in flight. When a receipt tells the server which ones
// came, it folds those into the ledger and names the newest as the base of its next snapshot; on
// reading that, the player folds the same ones. So each sheep is predicted from its own latest
// confirmed sighting, whichever snapshot that was in.
#pragma once

#include "snapshot/snapshot.h"
#include "snapshot/symbols.h"

enum {
    LEDGER_WINDOW = 64, // a snapshot lies fewer steps than this beyond its base
    MAX_SPARES = 3,
};

// All of a snapshot but its sheep.
typedef struct {
    Personal personal;
    int32_t penned;
    int32_t reach; // sheep this many pixels from the dog or more are sent less often
    DogSet present;
    DogSprite own_sprite; // of the personal dog
    DogSprite dogs[MAX_DOGS];
    Vec dog_velocities[MAX_DOGS];
    Happenings happenings;
} Summary;

typedef struct {
    int32_t step;
    // The sheep that it told of, newcomers first. Each array has a Lanes to spare.
    int32_t count, newcomers;
    int16_t *ids, *xs, *ys;
    int16_t *looks;  // LOOK_UNSEEN for one that has left the player's view
    Lesson *moves;   // but for newcomers
    size_t room;     // in each array
    Lessons lessons; // its other symbols, with no room if the model does not heed this snapshot
    Summary summary;
    int16_t storage[];
} Record;

typedef struct {
    Vec field; // the greatest position of a sprite
    int32_t sheep_count, thing_count, prompt_count;
    Happenings opening; // as a round begins
    Lanes *memories;    // by id, and one spare

    int32_t tracked_count;
    uint64_t *tracked; // a bit for each id
    bool blank;        // nothing has been confirmed since the last restart
    Record *base;
    int32_t spare_count;
    Record *spares[MAX_SPARES];       // to be used again, the latest first
    Record *in_flight[LEDGER_WINDOW]; // by step
    Model model;
} Ledger;

// Blank, with its base at `step`.
Ledger ledger_make(const Level *level, int32_t step);

// Safe on a zeroed or released ledger.
void ledger_release(Ledger *ledger);

// Forgets everything, and puts the base at `step`.
void ledger_restart(Ledger *ledger, int32_t step);

// A record of a snapshot on the present base, with room for each tracked sheep and so many more.
// Free it or keep it.
Record *ledger_draft(Ledger *ledger, int32_t step, int32_t more);
void ledger_keep(Ledger *ledger, Record *record);

// Fetches the first line of each block that confirming this receipt will use.
void ledger_warm(const Ledger *ledger, Receipt receipt);

// Moves the base up to the receipt's step. False, with no change, if that is not in flight.
bool ledger_confirm(Ledger *ledger, Receipt receipt);

// The part of a summary's happenings that is in use, and set.
static inline size_t ledger_happenings_size(const Ledger *ledger) {
    return offsetof(Happenings, things) + (size_t)ledger->thing_count * sizeof(ThingSprite);
}

static inline int32_t ledger_words(const Ledger *ledger) {
    return (ledger->sheep_count + 63) / 64;
}
