// The Pasture flock in reading order: by strips of the field as tall as a sheep can sense, and from
// left to right in each. A sheep's place in that order is its rank. Its neighbours then lie at
// three known places in flat arrays, and the work never depends on the size of the field.
#pragma once

#include "sim/level.h"
#include "sim/sheep.h"

enum { QUARTERS = 4 }; // to a pixel

typedef struct {
    int32_t flock_size;
    int32_t count; // of those that are in no plight: no others are ranked
    int32_t strips, columns;
    uint16_t *strip_start; // for each strip and one more, the rank of its first sheep

    // By rank. Each array may be read LANE_COUNT beyond either end, where it holds no sheep.
    int16_t *id;
    int16_t *x, *y;           // quarter pixels
    int16_t *soon_x, *soon_y; // where it is about to be: judging by that keeps a crowd from jolting
    int16_t *lead_x, *lead_y; // its aim, longer the more alarmed it is
    int16_t *alarm;
    int16_t *above, *below; // the rank that it would have in the next strip up, and down

    // For sorting.
    uint16_t *column_start;
    int16_t *by_column;
    int16_t *members; // the ids of those that are ranked, in order
} FlockOrder;

typedef struct {
    int32_t first, end;
} Ranks;

FlockOrder flock_order_make(const Level *level);
void flock_order_release(FlockOrder *order);

// Notes which sheep are in the flock. Sort them next.
void flock_order_muster(FlockOrder *order, const Sheep *sheep);

// Ranks the sheep afresh, and notes their places, leads and alarms.
void flock_order_sort(FlockOrder *order, const Sheep *sheep);

// Notes where the sheep are now. They keep their ranks, which stay good enough for a step or two.
void flock_order_follow(FlockOrder *order, const Sheep *sheep);

// The strips that hold every sheep within `reach` pixels above or below `y`.
Ranks flock_order_band(const FlockOrder *order, int32_t y, int32_t reach);
