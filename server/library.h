// The levels that a server offers: the shipped ones, and the maps in its levels folder. It looks at
// the folder only when asked for something, on the worker.
#pragma once

#include <stdatomic.h>
#include <stdio.h>

#include "base/os.h"
#include "base/worker.h"
#include "server/venue.h"

typedef struct {
    LevelListing listing; // with only its name, if it is broken
    bool shipped, broken;
    int64_t stamp; // of its file, when it was read
    Venue *venue;  // while some room is playing it
} Shelf;

typedef struct {
    int32_t count;
    Shelf shelves[MAX_LISTED_LEVELS];
} Shelves;

typedef struct {
    Worker *worker;
    FILE *log;
    Path folder;     // empty if there is none
    Venue *standard; // the default room's level
    Shelves stock;
    atomic_bool closing; // errands that are still waiting do nothing
} Library;

// Each is called at once or later, on the ticking thread, with the caller's `ticket`. The venue is
// borrowed, and is NULL if the level cannot be had.
typedef void (*LevelLoaded)(void *context, uint64_t ticket, Venue *venue, const Problem *problem);
typedef void (*LevelsListed)(void *context, uint64_t ticket);

// An empty name is the standard level's. Only a name that the library offers is ever opened.
void library_load(Library *library, const char *name, LevelLoaded loaded, void *context,
                  uint64_t ticket);

// Brings `stock` up to date. It logs each broken map once.
void library_list(Library *library, LevelsListed listed, void *context, uint64_t ticket);

// What to load for a level that the host names: a file that exists, or else the level that a
// library in `folder` would offer by that name. It reads the folder on the caller's thread.
Path library_locate(const Path *folder, const char *name_or_path);

// The level after this one in its group. After a custom map comes the same again.
const char *library_next_name(const char *name);

// Forgets the venues that no room is playing.
void library_tidy(Library *library);

void library_release(Library *library);
