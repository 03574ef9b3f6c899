// One step of the whole Pasture flock. Every sheep senses the others as they were before it.
#include "sim/pasture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/pasture_sheep.h"

struct FlockScratch {
    FlockGrid grid;
    Pressure *pressures; // by rank, as is the next
    Neighbours *neighbours;
};

FlockScratch *flock_scratch_create(const Level *level) {
    FlockScratch *scratch = allocate(1, sizeof *scratch);
    scratch->grid = flock_grid_make(level);
    scratch->pressures = allocate((size_t)level->sheep_count, sizeof *scratch->pressures);
    scratch->neighbours = allocate((size_t)level->sheep_count, sizeof *scratch->neighbours);
    return scratch;
}

void flock_scratch_destroy(FlockScratch *scratch) {
    if (scratch != NULL) {
        flock_grid_release(&scratch->grid);
        free(scratch->pressures);
        free(scratch->neighbours);
        free(scratch);
    }
}

void pasture_step_flock(World *world) {
    FlockScratch *scratch = world->scratch;
    FlockGrid *grid = &scratch->grid;
    flock_grid_fill(grid, world->sheep, world->sheep_count);
    press_flock(world, grid, scratch->pressures);
    spread_waves(world, grid);
    for (int32_t rank = 0; rank < world->sheep_count; rank++) {
        const Sheep *sheep = &world->sheep[grid->id[rank]];
        scratch->neighbours[rank] =
            flock_grid_sense(grid, rank, (Vec){sheep->aim[0], sheep->aim[1]});
    }
    for (int32_t rank = 0; rank < world->sheep_count; rank++) {
        pasture_step_sheep(world, &world->sheep[grid->id[rank]], &scratch->neighbours[rank],
                           &scratch->pressures[rank]);
    }
}
