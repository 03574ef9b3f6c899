#include "sim/neighbours.h"

#include <stdlib.h>
#include <string.h>

#include "base/lanes.h"
#include "base/memory.h"
#include "sim/tuning.h"

enum {
    QUARTERS = 4, // to a pixel
    CELL_SIZE = NEIGHBOUR_REACH,
    REACH = NEIGHBOUR_REACH * QUARTERS,
    ROOM = ELBOW_ROOM * QUARTERS,
    GAP = QUEUE_GAP * QUARTERS,
    LEAD = 64,                    // the length of a fully alarmed sheep's lead
    CELLS_PER_SHEEP = 3,          // fewer would put more far-off sheep in the same cell
    LONGEST_RUN = 4 * LANE_COUNT, // bounds the cost of the worst jam, and every sum below
    NO_LIMIT = INT16_MAX,
};
_Static_assert(MAX_LEVEL_TILES *TILE_SIZE *QUARTERS <= INT16_MAX + 1, "positions fit a lane");

// Running totals, one for each lane.
typedef struct {
    Lanes count, to_x, to_y, lead_x, lead_y, jostle_x, jostle_y, alarm, clear_speed;
} Senses;

static int16_t *allocate_lanes(int32_t count) {
    // The last read of a run may pass its end.
    return allocate((size_t)count + LANE_COUNT, sizeof(int16_t));
}

FlockGrid flock_grid_make(const Level *level) {
    const int32_t count = level->sheep_count;
    // A spare cell on each side saves testing for the edge.
    FlockGrid grid = {.columns = level->width * TILE_SIZE / CELL_SIZE + 3, .rows = 4};
    while (grid.rows * grid.columns < count * CELLS_PER_SHEEP &&
           grid.rows * CELL_SIZE < level->height * TILE_SIZE) {
        grid.rows *= 2;
    }
    grid.cell_start = allocate((size_t)(grid.rows * grid.columns) + 1, sizeof *grid.cell_start);
    grid.cell_of = allocate((size_t)count, sizeof *grid.cell_of);
    grid.id = allocate((size_t)count, sizeof *grid.id);
    grid.x = allocate_lanes(count);
    grid.y = allocate_lanes(count);
    grid.lead_x = allocate_lanes(count);
    grid.lead_y = allocate_lanes(count);
    grid.alarm = allocate_lanes(count);
    grid.speed = allocate_lanes(count);
    return grid;
}

void flock_grid_release(FlockGrid *grid) {
    void *arrays[] = {grid->cell_start, grid->cell_of, grid->id,    grid->x,    grid->y,
                      grid->lead_x,     grid->lead_y,  grid->alarm, grid->speed};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        free(arrays[i]);
    }
}

static int32_t cell_along(int32_t pixel) {
    return (int32_t)((uint32_t)pixel / CELL_SIZE);
}

static int32_t cell_at(const FlockGrid *grid, int32_t column, int32_t row) {
    return (row & (grid->rows - 1)) * grid->columns + column + 1;
}

static RankRun run_of(const FlockGrid *grid, int32_t first_column, int32_t last_column,
                      int32_t row) {
    return (RankRun){grid->cell_start[cell_at(grid, first_column, row)],
                     grid->cell_start[cell_at(grid, last_column, row) + 1]};
}

static void store(FlockGrid *grid, int32_t rank, const Sheep *sheep) {
    const int32_t lead = min32(sheep->fear, FULL_ALARM / 2);
    grid->x[rank] = (int16_t)(sheep->position.x >> (SUBPIXEL_BITS - 2));
    grid->y[rank] = (int16_t)(sheep->position.y >> (SUBPIXEL_BITS - 2));
    grid->lead_x[rank] = (int16_t)(sheep->aim[0] * lead / (UNIT * (FULL_ALARM + 1) / 2 / LEAD));
    grid->lead_y[rank] = (int16_t)(sheep->aim[1] * lead / (UNIT * (FULL_ALARM + 1) / 2 / LEAD));
    grid->alarm[rank] = sheep->fear;
    grid->speed[rank] = (int16_t)max32(
        (sheep->velocity[0] * sheep->aim[0] + sheep->velocity[1] * sheep->aim[1]) >> 8, 0);
}

void flock_grid_fill(FlockGrid *grid, const Sheep *sheep, int32_t count) {
    const int32_t cells = grid->rows * grid->columns;
    uint16_t *start = grid->cell_start;
    memset(start, 0, ((size_t)cells + 1) * sizeof *start);
    for (int32_t id = 0; id < count; id++) {
        const Vec pixel = vec_to_pixels(sheep[id].position);
        grid->cell_of[id] = (uint32_t)cell_at(grid, cell_along(pixel.x), cell_along(pixel.y));
        start[grid->cell_of[id]]++;
    }
    uint16_t total = 0;
    for (int32_t cell = 0; cell <= cells; cell++) {
        total = (uint16_t)(total + start[cell]);
        start[cell] = total;
    }
    // Each cell fills from its end, which leaves `start` at its beginning.
    for (int32_t id = count - 1; id >= 0; id--) {
        const int32_t rank = --start[grid->cell_of[id]];
        grid->id[rank] = (uint16_t)id;
        store(grid, rank, &sheep[id]);
    }
}

int32_t flock_grid_near(const FlockGrid *grid, Vec pixel, int32_t reach,
                        RankRun runs[MAX_RANK_RUNS]) {
    const int32_t left = cell_along(max32(pixel.x - reach, 0));
    const int32_t right = min32(cell_along(pixel.x + reach), grid->columns - 2);
    const int32_t top = cell_along(max32(pixel.y - reach, 0));
    const int32_t count =
        min32(cell_along(pixel.y + reach) - top + 1, min32(grid->rows, MAX_RANK_RUNS));
    for (int32_t i = 0; i < count; i++) {
        runs[i] = run_of(grid, left, right, top + i);
    }
    return count;
}

// Adds the sheep at ranks `at` and on to what one at (x, y) senses. `aim` is a quarter of UNIT
// long.
static inline void sense_lanes(Senses *senses, const FlockGrid *grid, int32_t at, int32_t end,
                               Lanes x, Lanes y, Lanes aim_x, Lanes aim_y) {
    const Lanes dx = lanes_clamp(lanes_load(grid->x + at) - x, REACH);
    const Lanes dy = lanes_clamp(lanes_load(grid->y + at) - y, REACH);
    const Lanes squared = dx * dx + dy * dy;
    const Lanes near = (squared < REACH * REACH) & (lanes_index() < lanes_of(end - at));

    senses->count -= near;
    senses->to_x += dx & near;
    senses->to_y += dy & near;
    senses->lead_x += lanes_load(grid->lead_x + at) & near;
    senses->lead_y += lanes_load(grid->lead_y + at) & near;
    senses->alarm = lanes_max(senses->alarm, lanes_load(grid->alarm + at) & near);

    const Lanes overlap = (lanes_max(ROOM * ROOM - squared, lanes_of(0)) & near) >> 5;
    const Lanes shove = (overlap * overlap) >> 8;
    senses->jostle_x -= lanes_clamp(dx, GAP / 4) * shove;
    senses->jostle_y -= lanes_clamp(dy, GAP / 4) * shove;

    // A sheep may go nearly as fast as the one ahead, and faster the wider the gap.
    const Lanes across = dx * aim_y - dy * aim_x;
    const Lanes lane = lanes_of(LANE_WIDTH * UNIT);
    const Lanes ahead =
        near & (dx * aim_x + dy * aim_y > lane / 2) & (across < lane) & (across > -lane);
    const Lanes their_speed = lanes_load(grid->speed + at);
    const Lanes speed = ((squared - GAP * GAP) >> 2) + their_speed - (their_speed >> 2);
    senses->clear_speed = lanes_min(senses->clear_speed, (speed & ahead) | (NO_LIMIT & ~ahead));
}

Neighbours flock_grid_sense(const FlockGrid *grid, int32_t rank, Vec aim) {
    const int32_t column = cell_along(grid->x[rank] >> 2);
    const int32_t row = cell_along(grid->y[rank] >> 2);
    const Lanes x = lanes_of(grid->x[rank]);
    const Lanes y = lanes_of(grid->y[rank]);
    const Lanes aim_x = lanes_of(aim.x / QUARTERS);
    const Lanes aim_y = lanes_of(aim.y / QUARTERS);

    Senses senses = {.clear_speed = lanes_of(NO_LIMIT)};
    for (int32_t down = -1; down <= 1; down++) {
        const RankRun run = run_of(grid, column - 1, column + 1, row + down);
        const int32_t end = min32(run.end, run.first + LONGEST_RUN);
        int32_t at = run.first;
        do {
            sense_lanes(&senses, grid, at, end, x, y, aim_x, aim_y);
            at += LANE_COUNT;
        } while (at < end);
    }

    const Lanes sums = lanes_sum_each(senses.count, senses.to_x, senses.to_y, senses.lead_x,
                                      senses.lead_y, senses.jostle_x, senses.jostle_y, lanes_of(0));
    const int32_t share = UNIT * LEAD / max32(sums[0], 1);
    return (Neighbours){
        .middle = vec_scale((Vec){sums[1], sums[2]}, share, UNIT * LEAD),
        .heading = vec_scale((Vec){sums[3], sums[4]}, share, LEAD * LEAD),
        .jostle = {sums[5], sums[6]},
        .alarm = lanes_greatest(senses.alarm),
        .clear_speed = max32(-lanes_greatest(-senses.clear_speed), 0),
    };
}
