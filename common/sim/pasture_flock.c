// One step of the whole Pasture flock. Every sheep senses the others as they were before it.
#include "sim/pasture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/pasture_sheep.h"
#include "sim/tuning.h"

struct FlockScratch {
    FlockOrder order;
    Pressure *pressures; // one for every eight ranks, and zero between steps
};

// The sheep in an octet's lanes. The last octet of a flock may not be full.
typedef struct {
    int32_t count;
    Sheep *sheep[LANE_COUNT];
    const Tile *tiles[LANE_COUNT];
} Members;

FlockScratch *flock_scratch_create(const Level *level) {
    FlockScratch *scratch = allocate(1, sizeof *scratch);
    scratch->order = flock_order_make(level);
    scratch->pressures = allocate((size_t)level->sheep_count / LANE_COUNT + 1, sizeof(Pressure));
    return scratch;
}

void flock_scratch_destroy(FlockScratch *scratch) {
    if (scratch != NULL) {
        flock_order_release(&scratch->order);
        free(scratch->pressures);
        free(scratch);
    }
}

static void gather(World *world, int32_t first, Members *members, Octet *octet) {
    const FlockOrder *order = &world->scratch->order;
    const Terrain *terrain = world->terrain;
    members->count = min32(order->count - first, LANE_COUNT);
    octet->aim = (Vecs){lanes_load(order->aim_x + first), lanes_load(order->aim_y + first)};
    octet->alarm = lanes_load(order->alarm + first);
    for (int32_t i = 0; i < members->count; i++) {
        Sheep *sheep = &world->sheep[order->id[first + i]];
        const Tile *tile =
            &terrain->tiles[terrain_index_under(terrain, vec_to_pixels(sheep->position))];
        members->sheep[i] = sheep;
        members->tiles[i] = tile;
        vecs_set(&octet->velocity, i, (Vec){sheep->velocity[0], sheep->velocity[1]});
        octet->timidity[i] = sheep->timidity;
        octet->flocking[i] = sheep->flocking;
        octet->mood[i] = sheep->mood;
        octet->facing[i] = sheep->facing;
        octet->gait[i] = sheep->gait;
        octet->cornered[i] = sheep->cornered;
        octet->penned[i] = sheep->penned;
        octet->gate_distance[i] = tile->gate_distance;
        Vec draw = {tile->draw[0], tile->draw[1]};
        if (sheep->mood == MOOD_BOLT) {
            draw = vec_add(draw, vec_scale(heading_vector(sheep->bolt_heading), WEIGHT_BOLT, UNIT));
        }
        vecs_set(&octet->draw, i, draw);
    }
}

static void move(World *world, const Members *members, Octet *octet) {
    for (int32_t i = 0; i < members->count; i++) {
        Sheep *sheep = members->sheep[i];
        const Tile *tile = members->tiles[i];
        if (--sheep->timer == 0) {
            sheep_choose_pastime(sheep, tile, octet, i, &world->random);
        }
        if ((tile->flags & TILE_EDGE) != 0) {
            sheep_move_at_edge(world, sheep, tile, octet, i);
        } else {
            sheep->position = vec_add(sheep->position, vecs_get(&octet->velocity, i));
            sheep->cornered = 0;
        }
    }
}

static void scatter(const Members *members, const Octet *octet) {
    for (int32_t i = 0; i < members->count; i++) {
        Sheep *sheep = members->sheep[i];
        sheep->velocity[0] = octet->velocity.x[i];
        sheep->velocity[1] = octet->velocity.y[i];
        sheep->aim[0] = octet->aim.x[i];
        sheep->aim[1] = octet->aim.y[i];
        sheep->fear = octet->alarm[i];
        sheep->facing = (uint8_t)octet->facing[i];
        sheep->gait = (uint8_t)octet->gait[i];
    }
}

static void bleat(const Members *members, const Octet *octet, Random *random) {
    const int32_t i = random_below(random, BLEAT_ODDS);
    if (i < members->count && octet->pressure.fright[i] > BLEAT_FRIGHT &&
        !members->sheep[i]->penned) {
        members->sheep[i]->bleats++;
    }
}

void pasture_step_flock(World *world) {
    FlockOrder *order = &world->scratch->order;
    Pressure *pressures = world->scratch->pressures;
    flock_order_sort(order, world->sheep);
    press_flock(world, order, pressures);
    spread_waves(world, order);

    Members members;
    Octet octet = {0};
    for (int32_t first = 0; first < order->count; first += LANE_COUNT) {
        gather(world, first, &members, &octet);
        octet.neighbours = sense_neighbours(order, first);
        octet.pressure = pressures[first / LANE_COUNT];
        pressures[first / LANE_COUNT] = (Pressure){0};
        octet_steer(&octet);
        move(world, &members, &octet);
        octet_pose(&octet);
        scatter(&members, &octet);
        bleat(&members, &octet, &world->random);
    }
}
