// The player's best time and medal on each shipped level, wherever it was won. They are held in
// memory, and another thread reads and writes the database. Call it all from one thread.
#pragma once

#include "records/records.h"

typedef struct Bests Bests;

Bests *bests_open(const char *folder);

// Waits until every win is on the disk.
void bests_close(Bests *bests);

// Call it once a frame. True if times have come from the disk, so the picture may be stale.
bool bests_update(Bests *bests);

// Keeps the better time and the better medal. A level that is not shipped is ignored.
void bests_note_win(Bests *bests, const char *level_name, PersonalBest win);

PersonalBest bests_on(const Bests *bests, const char *level_name);

// True once, if the database could not be read or written.
bool bests_take_trouble(Bests *bests, Problem *trouble);
