// One player's stream of snapshots, kept within what their link can carry.
#pragma once

#include "protocol/link.h"
#include "server/venue.h"
#include "snapshot/writer.h"

// Begins zeroed.
typedef struct {
    SnapshotWriter *writer;
    int32_t stream;       // its number
    bool may_be_fetching; // the level is large, and the player has yet to answer a snapshot
    int32_t view_width;
    int32_t withheld;  // bytes less than the most that a snapshot may take
    int32_t usage;     // about the largest snapshot of the last second
    Receipt receipt;   // the latest: the writer is given it with the next snapshot to write
    int32_t loss;      // of late, out of 256
    int32_t eased_at;  // the step at which the budget was last cut
    int32_t least_lag; // steps from a snapshot to its receipt, of late
    bool jammed;
    int32_t left_out; // the latest step that was, because of that
} Feed;

// Starts a new stream, after `step`. The venue must outlive the feed or its next start.
void feed_start(Feed *feed, const Venue *venue, int32_t step);
void feed_release(Feed *feed);

void feed_send(Feed *feed, Link *link, int32_t step, const Frame *frame, Personal personal);

// Takes the player's word of what came, and how long it waited on the way.
void feed_hear(Feed *feed, const InputMessage *message, int32_t step);
