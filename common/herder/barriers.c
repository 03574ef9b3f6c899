#include "herder/barriers.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    GATE_APPROACH = 12, // tiles
    BRAMBLE_APPROACH = 50,
    WAITING_REACH = 36, // pixels from a gate
};

// Marks the tiles whose shortest way home is through the thing, by walking those ways backward.
static void survey_thing(Approaches *approaches, const Level *level, const Terrain *terrain,
                         int32_t thing) {
    const Box box = level->things[thing].box;
    const int32_t tiles = level->things[thing].kind == KIND_GATE ? GATE_APPROACH : BRAMBLE_APPROACH;
    const int32_t *to_fold = terrain->fold_distance;
    const int32_t cell_size = overview_blank(level).cell_size;
    int32_t *left = allocate(terrain_size(terrain), sizeof *left); // tiles of the approach
    int32_t *queue = allocate(terrain_size(terrain), sizeof *queue);
    size_t tail = 0;
    for (int32_t y = box.y; y < box.y + box.height; y += TILE_SIZE) {
        for (int32_t x = box.x; x < box.x + box.width; x += TILE_SIZE) {
            queue[tail] = terrain_index(terrain, (Vec){x, y});
            left[queue[tail++]] = tiles;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        const int32_t here = queue[head];
        const Vec cell = vec_scale(terrain_corner(terrain, here), 1, cell_size);
        approaches->ahead[cell.y][cell.x] |= thing_set_of(thing);
        for (int32_t way = 0; way < WAYS && left[here] > 1; way++) {
            const int32_t next = terrain_next(terrain, here, way);
            if (left[next] == 0 && terrain_can_walk(terrain, here, way) &&
                to_fold[next] - way_length(way) == to_fold[here]) {
                left[next] = left[here] - 1;
                queue[tail++] = next;
            }
        }
    }
    free(queue);
    free(left);
}

void approaches_survey(Approaches *approaches, const Level *level, const Terrain *terrain) {
    for (int32_t i = 0; i < level->thing_count; i++) {
        for (const Terrain *known = terrain;
             known != NULL && kind_is(level->things[i].kind, KIND_COLLIDABLE);
             known = known->black) {
            survey_thing(approaches, level, known, i);
        }
    }
}

ThingSet barriers_neared(const Approaches *approaches, const Overview *overview) {
    ThingSet neared = 0;
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            neared |= overview->crowd[row][column] > 0 ? approaches->ahead[row][column] : 0;
        }
    }
    return neared;
}

static bool has_dog_waiting(const Sight *sight, int32_t gate) {
    const Box near = box_grown(sight->level->things[gate].box, WAITING_REACH, WAITING_REACH);
    bool waiting = false;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        waiting |= dog_set_has(other_dogs(sight), k) &&
                   boxes_overlap(near, sprite_box(dog_spot(sight, k)));
    }
    return waiting;
}

// Of two that are equally far from home, one that is open comes first.
static int32_t precedence(const Sight *sight, int32_t gate) {
    const Vec middle = box_middle(sight->level->things[gate].box);
    const int32_t to_fold = sight->terrain->fold_distance[terrain_index(sight->terrain, middle)];
    return to_fold / WALK_STRAIGHT * 2 + !thing_set_has(sight->shut, gate);
}

ThingSet gates_to_hold(const Sight *sight, ThingSet neared) {
    ThingSet gates = 0;
    for (int32_t spare = __builtin_popcount(other_dogs(sight)); spare > 0; spare--) {
        int32_t first = NO_THING;
        for (int32_t i = 0; i < sight->level->thing_count; i++) {
            const Placement *placed = &sight->level->things[i];
            if (placed->kind == KIND_GATE && placed->link != 0 && !thing_set_has(gates, i) &&
                (thing_set_has(neared, i) || has_dog_waiting(sight, i)) &&
                (first == NO_THING || precedence(sight, i) > precedence(sight, first))) {
                first = i;
            }
        }
        gates |= first != NO_THING ? thing_set_of(first) : 0;
    }
    return gates;
}
