// Watches every frame that one player is shown while a round is under way, and counts what would
// spoil the feel.
#pragma once

#include "support/rig.h"

typedef struct {
    int64_t frames;
    int64_t overlaps; // frames on which the player's dog touches a sheep
    int64_t popped;   // sheep that first appeared inside the view, after the first second
    int64_t own_barks, other_barks;

    // Over each frame of each sprite in view that the server has moving at 20 pixels a second or
    // more: frozen is under a tenth of its true pace, and a jump over twice that plus 2 pixels.
    int64_t moving, frozen, jumped;

    Micros gap; // summed over frames: how far the dog was drawn ahead of the picture

    Stage *stage;
    const Scene *scene; // the latest
    Point *places;      // the dogs', then the sheep's by id
    int64_t *seen;      // the frame that each place is from
} Watcher;

// The watcher must stay where it is until it is released.
void watcher_attach(Watcher *watcher, Seat *seat);
void watcher_release(Watcher *watcher);
