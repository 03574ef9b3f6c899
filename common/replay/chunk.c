#include "replay/chunk.h"

#include "replay/flock_tracks.h"
#include "replay/frame_changes.h"

void chunk_begin_reading(Chunk *chunk, const Level *level, int32_t steps) {
    frame_release(&chunk->frame);
    *chunk = (Chunk){level, steps, .frame = frame_make(level), .plain = chunk->plain};
    chunk->frame.happenings = (Happenings){0}; // how things start is up to the rules of the day
    chunk->at = flock_track_count(&chunk->frame) * (size_t)steps;
}

void chunk_begin_writing(Chunk *chunk, const Level *level, int32_t steps) {
    chunk_begin_reading(chunk, level, steps);
    chunk->plain.size = 0;
    buffer_reserve(&chunk->plain, chunk->at);
    chunk->plain.size = chunk->at;
}

static TrackColumn next_column(Chunk *chunk) {
    return (TrackColumn){chunk->plain.data + chunk->done++, (size_t)chunk->steps};
}

void chunk_write(Chunk *chunk, const Frame *frame) {
    const size_t most = (size_t)frame->sheep_count * LEAP_SIZE + MAX_FRAME_CHANGES_SIZE;
    Packing packing = packing_writer(buffer_reserve(&chunk->plain, most));
    flock_tracks_write(next_column(chunk), &packing, &chunk->frame, frame);
    pack_frame_changes(&packing, &chunk->frame, frame, chunk->level);
    chunk->plain.size += packing.at;
}

bool chunk_read(Chunk *chunk) {
    if (chunk->at >= chunk->plain.size) {
        return false;
    }
    Packing packing = packing_reader(buffer_bytes(&chunk->plain));
    packing.at = chunk->at;
    flock_tracks_read(next_column(chunk), &packing, &chunk->frame, chunk->level);
    pack_frame_changes(&packing, &chunk->frame, &chunk->frame, chunk->level);
    chunk->at = packing.at;
    return chunk->done < chunk->steps ? !packing.failed : packing_complete(&packing);
}

void chunk_release(Chunk *chunk) {
    frame_release(&chunk->frame);
    buffer_release(&chunk->plain);
    *chunk = (Chunk){0};
}
