// The frames of a run of steps, as changes from a blank frame, so that any chunk reads by itself.
// It holds the flock's tracks, and then the MessagePack values of each step in turn.
#pragma once

#include "replay/buffer.h"
#include "sim/frame.h"

enum { CHUNK_STEPS = 128 };

typedef struct {
    const Level *level; // borrowed
    int32_t steps;
    int32_t done; // how many of them have been written or read
    Frame frame;  // the latest of those
    Buffer plain; // the chunk as its section holds it
    size_t at;    // where in that a reader finds the next step's values
} Chunk;

static inline int32_t chunk_count(int32_t last_step) {
    return last_step / CHUNK_STEPS + 1;
}

static inline int32_t chunk_length(int32_t index, int32_t last_step) {
    return min32(CHUNK_STEPS, last_step + 1 - index * CHUNK_STEPS);
}

// A zeroed chunk may begin, and one that has begun may begin again.
void chunk_begin_writing(Chunk *chunk, const Level *level, int32_t steps);
void chunk_write(Chunk *chunk, const Frame *frame);

// From the start of what is in `plain`. Reading is false if that is damaged.
void chunk_begin_reading(Chunk *chunk, const Level *level, int32_t steps);
bool chunk_read(Chunk *chunk);

void chunk_release(Chunk *chunk);
