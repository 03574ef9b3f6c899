// What each Pasture sheep senses of the sheep round it.
//
// Each step the flock is sorted into cells as wide as a sheep can sense, so its neighbours lie in
// three runs of the sorted arrays, one for each row of cells, and are read eight at a time. Rows
// wrap onto a table sized to the flock, so a large field costs no more than a small one.
#pragma once

#include "sim/level.h"
#include "sim/sheep.h"

typedef struct {
    int32_t columns, rows; // of cells; rows is a power of two
    uint16_t *cell_start;  // for each cell, the rank of its first sheep
    uint32_t *cell_of;     // by id
    // The rest is by rank: a sheep's place in the sorted order.
    uint16_t *id;
    int16_t *x, *y;           // quarter pixels
    int16_t *lead_x, *lead_y; // its aim, longer the more alarmed it is
    int16_t *alarm, *speed;
} FlockGrid;

typedef struct {
    uint16_t first, end;
} RankRun;

typedef struct {
    Vec middle;    // from the sheep to the middle of its neighbours, in quarter pixels
    Vec heading;   // the way the alarmed ones are going: up to UNIT long, if they agree
    Vec jostle;    // away from those that are too close: about UNIT for one that is much too close
    int32_t alarm; // the greatest
    int32_t clear_speed; // as fast as it can follow its aim and not run into one, in subpixels
} Neighbours;

FlockGrid flock_grid_make(const Level *level);
void flock_grid_release(FlockGrid *grid);

void flock_grid_fill(FlockGrid *grid, const Sheep *sheep, int32_t count);

// Writes runs that hold every sheep within `reach` pixels of a spot, and some beyond.
// No sheep is in two. Returns how many runs there are.
enum { MAX_RANK_RUNS = 16 };
int32_t flock_grid_near(const FlockGrid *grid, Vec pixel, int32_t reach,
                        RankRun runs[MAX_RANK_RUNS]);

Neighbours flock_grid_sense(const FlockGrid *grid, int32_t rank, Vec aim);
