#include "replay/flock_tracks.h"

#include <stdlib.h>

#include "base/memory.h"

// A move holds x in its high half and y in its low half, each as the distance plus MAX_MOVE.
enum { MAX_MOVE = 7, MOVE_LEAP = 0xFF };

static size_t cell_count(const Overview *overview) {
    return (size_t)overview->rows * (size_t)overview->columns;
}

size_t flock_track_count(const Frame *frame) {
    return 2 * (size_t)frame->sheep_count + cell_count(&frame->overview);
}

static uint8_t *track(TrackColumn column, int32_t index) {
    return column.first + (size_t)index * column.stride;
}

static uint8_t move_between(SheepSprite from, SheepSprite to) {
    const int32_t x = to.x - from.x;
    const int32_t y = to.y - from.y;
    const bool near = abs32(x) <= MAX_MOVE && abs32(y) <= MAX_MOVE;
    return (uint8_t)(near ? (x + MAX_MOVE) << 4 | (y + MAX_MOVE) : MOVE_LEAP);
}

void flock_tracks_write(TrackColumn column, Packing *packing, Frame *frame, const Frame *next) {
    const int32_t count = frame->sheep_count;
    uint8_t *leaps = allocate_uncleared((size_t)count * LEAP_SIZE);
    uint8_t *leap = leaps;
    for (int32_t id = 0; id < count; id++) {
        const SheepSprite sheep = next->sheep[id];
        const uint8_t move = move_between(frame->sheep[id], sheep);
        if (move == MOVE_LEAP) {
            *leap++ = (uint8_t)sheep.x;
            *leap++ = (uint8_t)(sheep.x >> 8);
            *leap++ = (uint8_t)sheep.y;
            *leap++ = (uint8_t)(sheep.y >> 8);
        }
        *track(column, id) = move;
        *track(column, count + id) = sheep.look ^ frame->sheep[id].look;
        frame->sheep[id] = sheep;
    }
    pack_bytes(packing, &(Bytes){leaps, (size_t)(leap - leaps)}, 0);
    free(leaps);

    int32_t index = 2 * count;
    for (int32_t y = 0; y < frame->overview.rows; y++) {
        for (int32_t x = 0; x < frame->overview.columns; x++) {
            *track(column, index++) = frame->overview.crowd[y][x] ^ next->overview.crowd[y][x];
        }
    }
    frame->overview = next->overview;
}

static bool read_flock(TrackColumn column, Bytes leaps, Frame *frame, const Level *level) {
    const int32_t count = frame->sheep_count;
    const int32_t width = level->width * TILE_SIZE;
    const int32_t height = level->height * TILE_SIZE;
    bool sound = true;
    size_t at = 0;
    for (int32_t id = 0; id < count; id++) {
        SheepSprite *sheep = &frame->sheep[id];
        const uint8_t move = *track(column, id);
        if (move != MOVE_LEAP) {
            sheep->x = (uint16_t)(sheep->x + (move >> 4) - MAX_MOVE);
            sheep->y = (uint16_t)(sheep->y + (move & 0x0F) - MAX_MOVE);
        } else if (leaps.size - at >= LEAP_SIZE) {
            sheep->x = (uint16_t)(leaps.data[at] | leaps.data[at + 1] << 8);
            sheep->y = (uint16_t)(leaps.data[at + 2] | leaps.data[at + 3] << 8);
            at += LEAP_SIZE;
        } else {
            return false;
        }
        sheep->look ^= *track(column, count + id);
        sound &= (sheep->x < width && sheep->y < height) || sheep->look == LOOK_UNSEEN;
    }
    return sound && at == leaps.size;
}

static bool read_overview(TrackColumn column, int32_t index, Overview *overview) {
    bool sound = true;
    for (int32_t y = 0; y < overview->rows; y++) {
        for (int32_t x = 0; x < overview->columns; x++) {
            overview->crowd[y][x] ^= *track(column, index++);
            sound &= overview->crowd[y][x] < OVERVIEW_LEVELS;
        }
    }
    return sound;
}

void flock_tracks_read(TrackColumn column, Packing *packing, Frame *frame, const Level *level) {
    Bytes leaps = {0};
    pack_bytes(packing, &leaps, (size_t)frame->sheep_count * LEAP_SIZE);
    packing->failed |= !read_flock(column, leaps, frame, level) ||
                       !read_overview(column, 2 * frame->sheep_count, &frame->overview);
}
