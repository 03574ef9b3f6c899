#include "sim/flock_order.h"

#include <stdlib.h>

#include "base/lanes.h"
#include "base/memory.h"
#include "sim/tuning.h"

enum {
    STRIP_HEIGHT = NEIGHBOUR_REACH,
    COLUMN_WIDTH = 4,        // pixels; sheep in one column are in order of id
    NOWHERE = INT16_MIN / 2, // a y that is far from every sheep
    MARGIN = 2 * LANE_COUNT,
};
_Static_assert(INT16_MAX + 1 >= (MAX_LEVEL_TILES * TILE_SIZE * QUARTERS), "positions fit a lane");

// Strip 0 stays empty, so that every sheep has one above it.
static uint32_t strip_at(int32_t y) {
    return (uint32_t)y / (STRIP_HEIGHT * SUBPIXELS) + 1;
}

static uint32_t column_at(int32_t x) {
    return (uint32_t)x / (COLUMN_WIDTH * SUBPIXELS);
}

static int16_t in_quarters(int32_t subpixels) {
    return (int16_t)((uint32_t)subpixels / (SUBPIXELS / QUARTERS));
}

static int16_t *allocate_ranked(int32_t count) {
    int16_t *values = allocate((size_t)count + MARGIN + MARGIN, sizeof *values);
    return values + MARGIN;
}

FlockOrder flock_order_make(const Level *level) {
    const int32_t count = level->sheep_count;
    const int32_t strips = (int32_t)strip_at(level->height * TILE_SIZE * SUBPIXELS) + 1;
    const int32_t columns = level->width * TILE_SIZE / COLUMN_WIDTH;
    FlockOrder order = {
        .flock_size = count,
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
        .members = allocate((size_t)count, sizeof(int16_t)),
    };
    return order;
}

void flock_order_muster(FlockOrder *order, const Sheep *sheep) {
    order->count = 0;
    for (int32_t id = 0; id < order->flock_size; id++) {
        order->members[order->count] = (int16_t)id;
        order->count += sheep[id].plight == PLIGHT_NONE;
    }
    int16_t *spent[] = {order->id,     order->x,     order->soon_x, order->lead_x,
                        order->lead_y, order->alarm, order->above,  order->below};
    for (int32_t i = 0; i < MARGIN; i++) {
        order->soon_y[-1 - i] = NOWHERE;
        order->soon_y[order->count + i] = NOWHERE;
        order->y[order->count + i] = NOWHERE;
        for (size_t k = 0; k < COUNT_OF(spent); k++) {
            spent[k][order->count + i] = 0;
        }
    }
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
    free(order->members);
}

// Turns counts into the place where each group ends.
static void accumulate(uint16_t *counts, int32_t groups) {
    uint16_t total = 0;
    for (int32_t i = 0; i <= groups; i++) {
        total = (uint16_t)(total + counts[i]);
        counts[i] = total;
    }
}

// The first of two counting sorts. Each group fills from its end, which leaves its start in the
// table.
static void sort_by_column(FlockOrder *order, const Sheep *sheep) {
    memset(order->column_start, 0, ((size_t)order->columns + 1) * sizeof(uint16_t));
    memset(order->strip_start, 0, ((size_t)order->strips + 1) * sizeof(uint16_t));
    for (int32_t i = 0; i < order->count; i++) {
        const int16_t id = order->members[i];
        order->column_start[column_at(sheep[id].position.x)]++;
        order->strip_start[strip_at(sheep[id].position.y)]++;
    }
    accumulate(order->column_start, order->columns);
    accumulate(order->strip_start, order->strips);
    for (int32_t i = order->count - 1; i >= 0; i--) {
        const int16_t id = order->members[i];
        order->by_column[--order->column_start[column_at(sheep[id].position.x)]] = id;
    }
}

// All the strips fill together from right to left, so where the next ones have got to is where a
// sheep's neighbours are in them.
static void sort_by_strip(FlockOrder *order, const Sheep *flock) {
    for (int32_t i = order->count - 1; i >= 0; i--) {
        const Sheep *sheep = &flock[order->by_column[i]];
        uint16_t *start = &order->strip_start[strip_at(sheep->position.y)];
        const int32_t rank = --start[0];
        order->id[rank] = order->by_column[i];
        order->above[rank] = (int16_t)start[-1];
        order->below[rank] = (int16_t)start[1];
        order->x[rank] = in_quarters(sheep->position.x);
        order->y[rank] = in_quarters(sheep->position.y);
        order->soon_x[rank] = in_quarters(sheep->position.x + sheep->velocity[0] * FORESIGHT_STEPS);
        order->soon_y[rank] = in_quarters(sheep->position.y + sheep->velocity[1] * FORESIGHT_STEPS);
        order->lead_x[rank] = sheep->aim[0];
        order->lead_y[rank] = sheep->aim[1];
        order->alarm[rank] = sheep->fear;
    }
}

void flock_order_follow(FlockOrder *order, const Sheep *sheep) {
    for (int32_t rank = 0; rank < order->count; rank++) {
        const Vec position = sheep[order->id[rank]].position;
        order->x[rank] = in_quarters(position.x);
        order->y[rank] = in_quarters(position.y);
    }
}

void flock_order_sort(FlockOrder *order, const Sheep *sheep) {
    sort_by_column(order, sheep);
    sort_by_strip(order, sheep);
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
