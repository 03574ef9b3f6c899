// One step of the whole Pasture flock. Every sheep senses the others as they were before it.
#include "sim/pasture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/pasture_sheep.h"
#include "sim/tuning.h"

struct FlockScratch {
    FlockOrder order;
    Neighbours *neighbours; // one for every eight ranks, as of the last glance
    Pressure *pressures;    // likewise, and zero between steps
};

// The sheep in an octet's lanes. The last octet of a flock may not be full: its spare lanes
// hold sheep 0 again, and what happens in them is thrown away.
typedef struct {
    int32_t count;
    Sheep *sheep[LANE_COUNT];
    const Tile *tiles[LANE_COUNT];
} Members;

FlockScratch *flock_scratch_create(const Level *level) {
    FlockScratch *scratch = allocate(1, sizeof *scratch);
    scratch->order = flock_order_make(level);
    const size_t octets = (size_t)level->sheep_count / LANE_COUNT + 1;
    scratch->neighbours = allocate(octets, sizeof *scratch->neighbours);
    scratch->pressures = allocate(octets, sizeof *scratch->pressures);
    return scratch;
}

void flock_scratch_destroy(FlockScratch *scratch) {
    if (scratch != NULL) {
        flock_order_release(&scratch->order);
        free(scratch->neighbours);
        free(scratch->pressures);
        free(scratch);
    }
}

static void gather(World *world, int32_t first, Members *members, Octet *octet) {
    const FlockOrder *order = &world->scratch->order;
    const Terrain *terrain = world->terrain;
    const Tile *tiles[BREED_COUNT] = {terrain->tiles,
                                      terrain->black != NULL ? terrain->black->tiles : NULL};
    members->count = min32(order->count - first, LANE_COUNT);
    Lanes motion[LANE_COUNT];
    Lanes nature[LANE_COUNT];
#pragma GCC unroll 8
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        Sheep *sheep = &world->sheep[order->id[first + i]];
        const Tile *tile = &tiles[sheep->breed][terrain_index_beneath(terrain, sheep->position)];
        members->sheep[i] = sheep;
        members->tiles[i] = tile;
        motion[i] = lanes_load(sheep->motion);
        nature[i] = lanes_load(sheep->nature);
        octet->tile_flags[i] = tile->flags;
        vecs_set(&octet->draw, i, (Vec){tile->draw[0], tile->draw[1]});
    }
    lanes_transpose(motion, octet->motion);
    lanes_transpose(nature, octet->nature);
}

static void add_bolts(Octet *octet, const Members *members) {
    for (uint32_t bolting = lanes_bits(octet->mood == MOOD_BOLT); bolting != 0;) {
        const int32_t i = lanes_take(&bolting);
        const Vec bolt =
            vec_scale(heading_vector(members->sheep[i]->bolt_heading), WEIGHT_BOLT, UNIT);
        vecs_set(&octet->draw, i, vec_add(vecs_get(&octet->draw, i), bolt));
    }
}

static void wade(Octet *octet, const Members *members, const Terrain *terrain) {
    for (int32_t i = 0; terrain->drag != NULL && i < members->count; i++) {
        const int32_t pace = terrain_pace(terrain, vec_to_pixels(members->sheep[i]->position));
        octet->neighbours.freedom[i] = (int16_t)(octet->neighbours.freedom[i] * pace / UNIT);
    }
}

// Most sheep in most steps have nothing to do here.
static void attend_singly(World *world, const Members *members, Octet *octet) {
    octet->timer -= 1;
    const Lanes at_edge = (octet->tile_flags & TILE_EDGE) != 0;
    const Lanes moving = (octet->velocity.x | octet->velocity.y | octet->pressure.fright) != 0;
    const Lanes due = (octet->timer == 0) | (at_edge & moving) | (octet->cornered != 0);
    for (uint32_t waiting = lanes_bits(due & lanes_first(members->count)); waiting != 0;) {
        const int32_t i = lanes_take(&waiting);
        attend_sheep(world, &(Member){members->sheep[i], members->tiles[i], octet, i});
    }
}

static void scatter(const Members *members, const Octet *octet) {
    Lanes motion[LANE_COUNT];
    lanes_transpose(octet->motion, motion);
#pragma GCC unroll 8
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        if (i == members->count) {
            break;
        }
        Sheep *sheep = members->sheep[i];
        lanes_store(sheep->motion, motion[i]);
        sheep->position = vec_add(sheep->position, vecs_get(&octet->velocity, i));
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
    const bool glancing = world->tick / TICKS_PER_STEP % GLANCE_STEPS == 0 || world->flock_changed;
    if (world->flock_changed) {
        flock_order_muster(order, world->sheep);
        world->flock_changed = false;
    }
    if (glancing) {
        flock_order_sort(order, world->sheep);
    } else {
        flock_order_follow(order, world->sheep);
    }
    press_flock(world, order, pressures);
    spread_waves(world, order);

    Members members;
    Octet octet = {0};
    for (int32_t first = 0; first < order->count; first += LANE_COUNT) {
        gather(world, first, &members, &octet);
        Neighbours *neighbours = &world->scratch->neighbours[first / LANE_COUNT];
        if (glancing) {
            *neighbours = sense_neighbours(order, first, octet.aim);
        }
        octet.neighbours = *neighbours;
        add_bolts(&octet, &members);
        wade(&octet, &members, world->terrain);
        octet.pressure = pressures[first / LANE_COUNT];
        pressures[first / LANE_COUNT] = (Pressure){0};
        octet_steer(&octet);
        attend_singly(world, &members, &octet);
        octet_pose(&octet);
        scatter(&members, &octet);
        bleat(&members, &octet, &world->random);
    }
}
