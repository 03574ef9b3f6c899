// The server's end of one player's snapshots, for one round: chooses what to send and codes it.
#pragma once

#include "snapshot/snapshot.h"

typedef struct SnapshotWriter SnapshotWriter;

typedef struct {
    int32_t step; // greater each time
    const Frame *frame;
    Personal personal;
    int32_t view_width; // as the player asked; it is bounded here
    size_t budget;      // from MIN_SNAPSHOT_BYTES to MAX_SNAPSHOT_BYTES
} SnapshotRequest;

// Its first snapshot comes after `step`. The level must outlive it.
SnapshotWriter *snapshot_writer_create(const Level *level, int32_t step);

// Safe on NULL.
void snapshot_writer_destroy(SnapshotWriter *writer);

// Returns the size. Only the dogs can take it over the budget, and never over the buffer.
size_t snapshot_write(SnapshotWriter *writer, const SnapshotRequest *request,
                      uint8_t out[MAX_SNAPSHOT_BYTES]);

// Only for speed: call it for each of a room's players, and their waits for memory overlap.
void snapshot_writer_warm(const SnapshotWriter *writer, Receipt receipt);

// A receipt that is old, or names a snapshot that was never written, is ignored.
void snapshot_writer_confirm(SnapshotWriter *writer, Receipt receipt);
