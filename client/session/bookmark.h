// What tells this copy of the game from others that are running on the same folder, and the online
// game that it was in when it stopped. The password is never kept.
#pragma once

#include "base/os.h"
#include "session/destination.h"

typedef struct {
    int32_t copy;
    Path path; // of the file that names the game; empty if no number could be locked
    int lock;
    Micros noted_at;          // 0 while the file is empty
    Source guests[MAX_SEATS]; // as they were then
} Bookmark;

// Takes the lowest number that is free, so a game that is started again gets the one that it had.
void bookmark_claim(Bookmark *bookmark, const char *folder);
void bookmark_release(Bookmark *bookmark);

// Call it every frame of the game, so that even a crash leaves a late time behind.
void bookmark_note(Bookmark *bookmark, const Destination *destination, Micros now);
void bookmark_clear(Bookmark *bookmark);

// Empties the file. True if it named a game so lately that the server may still hold the dog.
bool bookmark_take(Bookmark *bookmark, Destination *destination);
