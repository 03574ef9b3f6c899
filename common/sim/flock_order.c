#include "sim/flock_order.h"

#include <stdlib.h>

#include "base/lanes.h"
#include "base/memory.h"
#include "sim/tuning.h"

enum {
    STRIP_HEIGHT = NEIGHBOUR_REACH,
    COLUMN_WIDTH = 4,        // pixels; sheep in one column are in order of id
    NEXT_STRIP = 1 << 16,    // a key is a strip times this, plus a column
    NOWHERE = INT16_MIN / 2, // a y that is far from every sheep
    MARGIN = 2 * LANE_COUNT,
};
_Static_assert(INT16_MAX + 1 >= (MAX_LEVEL_TILES * TILE_SIZE * QUARTERS), "positions fit a lane");

static int16_t *allocate_ranked(int32_t count) {
    int16_t *values = allocate((size_t)count + MARGIN + MARGIN, sizeof *values);
    return values + MARGIN;
}

FlockOrder flock_order_make(const Level *level) {
    const int32_t count = level->sheep_count;
    const int32_t strips = level->height * TILE_SIZE / STRIP_HEIGHT + 1;
    const int32_t columns = level->width * TILE_SIZE / COLUMN_WIDTH;
    FlockOrder order = {
        .count = count,
        .strips = strips,
        .columns = columns,
        .strip_start = allocate((size_t)strips + 1, sizeof(uint16_t)),
        .id = allocate_ranked(count),
        .x = allocate_ranked(count),
        .y = allocate_ranked(count),
        .soon_x = allocate_ranked(count),
        .soon_y = allocate_ranked(count),
        .lead_x = allocate_ranked(count),
        .lead_y = allocate_ranked(count),
        .alarm = allocate_ranked(count),
        .above = allocate_ranked(count),
        .below = allocate_ranked(count),
        .column_start = allocate((size_t)columns + 1, sizeof(uint16_t)),
        .by_column = allocate((size_t)count, sizeof(int16_t)),
        .key_by_id = allocate((size_t)count, sizeof(uint32_t)),
        .key = allocate((size_t)count + 1, sizeof(uint32_t)),
    };
    for (int32_t i = 0; i < MARGIN; i++) {
        order.soon_y[-1 - i] = NOWHERE;
        order.soon_y[count + i] = NOWHERE;
        order.y[count + i] = NOWHERE;
    }
    return order;
}

void flock_order_release(FlockOrder *order) {
    int16_t *ranked[] = {order->id,     order->x,      order->y,     order->soon_x, order->soon_y,
                         order->lead_x, order->lead_y, order->alarm, order->above,  order->below};
    for (size_t i = 0; i < COUNT_OF(ranked); i++) {
        free(ranked[i] - MARGIN);
    }
    free(order->strip_start);
    free(order->column_start);
    free(order->by_column);
    free(order->key_by_id);
    free(order->key);
}

static uint32_t strip_at(int32_t y) {
    return (uint32_t)y / (STRIP_HEIGHT * SUBPIXELS);
}

// Turns counts into the place where each group ends.
static void accumulate(uint16_t *counts, int32_t groups) {
    uint16_t total = 0;
    for (int32_t i = 0; i <= groups; i++) {
        total = (uint16_t)(total + counts[i]);
        counts[i] = total;
    }
}

// Two counting sorts. Each group fills from its end, which leaves its start in the table.
static void sort_ids(FlockOrder *order, const Sheep *sheep) {
    memset(order->column_start, 0, ((size_t)order->columns + 1) * sizeof(uint16_t));
    memset(order->strip_start, 0, ((size_t)order->strips + 1) * sizeof(uint16_t));
    for (int32_t id = 0; id < order->count; id++) {
        const uint32_t column = (uint32_t)sheep[id].position.x / (COLUMN_WIDTH * SUBPIXELS);
        const uint32_t strip = strip_at(sheep[id].position.y);
        order->key_by_id[id] = strip * NEXT_STRIP + column;
        order->column_start[column]++;
        order->strip_start[strip]++;
    }
    accumulate(order->column_start, order->columns);
    accumulate(order->strip_start, order->strips);
    for (int32_t id = order->count - 1; id >= 0; id--) {
        order->by_column[--order->column_start[order->key_by_id[id] % NEXT_STRIP]] = (int16_t)id;
    }
    for (int32_t i = order->count - 1; i >= 0; i--) {
        const int16_t id = order->by_column[i];
        const uint32_t key = order->key_by_id[id];
        const int32_t rank = --order->strip_start[key / NEXT_STRIP];
        order->id[rank] = id;
        order->key[rank] = key;
    }
}

// Merges the order with itself moved down a strip. It has no branch to mispredict: each entry is
// written over until it is right.
static void link_strips(FlockOrder *order) {
    const uint32_t *key = order->key;
    order->key[order->count] = INT32_MAX;
    size_t upper = 0;
    size_t lower = 0;
    while (upper < (size_t)order->count) {
        order->below[upper] = (int16_t)lower;
        order->above[lower] = (int16_t)upper;
        const size_t upper_first = key[upper] + NEXT_STRIP <= key[lower];
        upper += upper_first;
        lower += 1 - upper_first;
    }
}

static int16_t in_quarters(int32_t subpixels) {
    return (int16_t)((uint32_t)subpixels / (SUBPIXELS / QUARTERS));
}

void flock_order_follow(FlockOrder *order, const Sheep *sheep) {
    for (int32_t rank = 0; rank < order->count; rank++) {
        const Vec position = sheep[order->id[rank]].position;
        order->x[rank] = in_quarters(position.x);
        order->y[rank] = in_quarters(position.y);
    }
}

void flock_order_sort(FlockOrder *order, const Sheep *sheep) {
    sort_ids(order, sheep);
    link_strips(order);
    for (int32_t rank = 0; rank < order->count; rank++) {
        const Sheep *one = &sheep[order->id[rank]];
        order->soon_x[rank] = in_quarters(one->position.x + one->velocity[0] * FORESIGHT_STEPS);
        order->soon_y[rank] = in_quarters(one->position.y + one->velocity[1] * FORESIGHT_STEPS);
        order->lead_x[rank] = one->aim[0];
        order->lead_y[rank] = one->aim[1];
        order->alarm[rank] = one->fear;
    }
    for (int32_t rank = 0; rank < order->count; rank += LANE_COUNT) {
        const Lanes zeal = lanes_load(order->alarm + rank) >> 2;
        lanes_store(order->lead_x + rank, lanes_share(lanes_load(order->lead_x + rank), zeal));
        lanes_store(order->lead_y + rank, lanes_share(lanes_load(order->lead_y + rank), zeal));
    }
}

Ranks flock_order_band(const FlockOrder *order, int32_t y, int32_t reach) {
    reach += GLANCE_STEPS * SHEEP_SPEED_LIMIT / SUBPIXELS; // they may have moved since the sort
    const int32_t top = (int32_t)strip_at(max32(y - reach, 0) * SUBPIXELS);
    const int32_t bottom = (int32_t)strip_at((y + reach) * SUBPIXELS);
    return (Ranks){order->strip_start[top], order->strip_start[min32(bottom + 1, order->strips)]};
}
