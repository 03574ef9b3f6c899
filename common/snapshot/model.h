// The odds of each symbol in a snapshot, one set for each context. They stand still while a
// snapshot is coded, and learn from it once it is confirmed, so they are fitted to no level.
#pragma once

#include "snapshot/motion.h"
#include "snapshot/range_coder.h"

enum {
    SYMBOLS = 16,
    OWN_DOG_FIELDS = 15,

    MISS_SPAN = 5, // errors from -2 to 2 pixels on each axis have moves of their own
    MISS_SYMBOLS = MISS_SPAN * MISS_SPAN,
    // The moves: x + MISS_SPAN × y with the same look, the same with a new look, then these.
    MOVE_FAR = 2 * MISS_SYMBOLS,
    MOVE_GONE,
    MOVE_NO_ROOM,
    MOVE_SYMBOLS = 56,
};

// For each symbol, the shares of all lesser ones.
typedef struct {
    uint16_t below[SYMBOLS];
} Odds;

// The same, for the one symbol that nearly every sheep takes.
typedef struct {
    uint16_t below[MOVE_SYMBOLS];
} MoveOdds;

typedef struct {
    MoveOdds moves[MOVE_CONTEXTS];
    // Of counts, which are mostly small.
    Odds input_steps, earliness, penned, present, reach, first_word;
    Odds own_dog[OWN_DOG_FIELDS];
    Odds dog_move[2], dog_events, news, thing_gap, thing_move, thing_sheep;
    Odds crowd[3], first_newcomer, marks, far_miss[2], far_look, pose_changes;
    // Of choices, any of which may be the likeliest.
    Odds dog_change[2], dog_facing, dog_gait, thing_change;
    Odds newcomer_gap, newcomer_pose, mark_changes, sheep_pose[16];
    // Of places, which are mostly near the middle.
    Odds newcomer_place[2];
} Contexts;

enum { MODEL_CELLS = sizeof(Contexts) / sizeof(uint16_t) };

// A symbol that was coded, as its cell.
typedef int16_t Lesson;

typedef struct {
    int32_t taught; // snapshots
    int32_t next_review;
    int32_t unreviewed; // lessons
    union {
        Contexts of;
        uint16_t cells[MODEL_CELLS + 1]; // the last stays 0, to end the last context
    };
    uint16_t counts[MODEL_CELLS];
} Model;

void model_restart(Model *model);

// Whether it will learn from a snapshot. Fetching its counts from memory takes longer than coding a
// few sheep, so once it has the idea it skips most small snapshots.
bool model_heeds(const Model *model, int32_t step, int32_t sheep);

void model_learn(Model *model, const Lesson *lessons, int32_t count);

// After the lessons of each snapshot that it heeds. Now and then, brings the odds up to date.
void model_review(Model *model);
