// The player's end of the snapshots of one round.
#pragma once

#include "snapshot/snapshot.h"

// The latest word of everything.
typedef struct {
    int32_t step; // of the newest snapshot; 0 before the first
    Personal personal;
    Frame frame;
    int32_t *seen_at;  // by id: the step that each sheep's sprite is from
    int32_t sightings; // how many sheep the newest snapshot told of
    size_t size;       // and in how many bytes
} Picture;

typedef struct SnapshotReader SnapshotReader;

SnapshotReader *snapshot_reader_create(const Level *level);

// Safe on NULL.
void snapshot_reader_destroy(SnapshotReader *reader);

// False if it is old or damaged. Whatever the bytes, every sprite stays valid and on the field.
bool snapshot_read(SnapshotReader *reader, int32_t step, const uint8_t *bytes, size_t size);

// It lasts as long as the reader and changes with each snapshot.
const Picture *snapshot_picture(const SnapshotReader *reader);

Receipt snapshot_receipt(const SnapshotReader *reader);
