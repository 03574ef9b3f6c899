#include "herder/walks.h"

#include <stdlib.h>

#include "base/memory.h"

// Any other mark is WAYS times one more than the walk's length, plus the way that it came in by.
enum { WALL = -1, UNVISITED = 0, START = WAYS };

static void wall_off(Walks *walks, Box box) {
    for (int32_t y = box.y; y < box.y + box.height; y += TILE_SIZE) {
        for (int32_t x = box.x; x < box.x + box.width; x += TILE_SIZE) {
            walks->marks[terrain_index(walks->terrain, (Vec){x, y})] = WALL;
        }
    }
}

// A dog may be standing on the free part of a tile that scenery takes, so a walk can end on one.
static bool can_end_on(const Terrain *terrain, int32_t from, int32_t way) {
    return terrain_can_walk(terrain, from, way) ||
           (way < WAYS / 2 && terrain_can_pass(terrain, from, way, TILE_SOLID));
}

static void spread(Walks *walks, int32_t from, int32_t until) {
    const Terrain *terrain = walks->terrain;
    int32_t *marks = walks->marks;
    int32_t *queue = allocate(terrain_size(terrain), sizeof *queue);
    size_t tail = 0;
    queue[tail++] = from;
    marks[from] = START;
    for (size_t head = 0; head < tail && marks[until] <= UNVISITED; head++) {
        const int32_t here = queue[head];
        for (int32_t way = 0; way < WAYS; way++) {
            const int32_t next = terrain_next(terrain, here, way);
            if (marks[next] == UNVISITED && can_end_on(terrain, here, way)) {
                marks[next] = (marks[here] / WAYS + 1) * WAYS + way;
                queue[tail] = next;
                tail += (terrain->tiles[next].flags & TILE_TAKEN) == 0;
            }
        }
    }
    free(queue);
}

Walks walks_from(const Sight *sight, ThingSet shut, Vec from, const Vec *until) {
    enum { ON_THE_BORDER = 0 }; // which no walk reaches
    const Terrain *terrain = sight->terrain;
    Walks walks = {terrain, allocate(terrain_size(terrain), sizeof *walks.marks)};
    for (int32_t i = 0; i < sight->level->thing_count; i++) {
        if (thing_set_has(shut, i)) {
            wall_off(&walks, sight->level->things[i].box);
        }
    }
    spread(&walks, terrain_index_under(terrain, from),
           until != NULL ? terrain_index_under(terrain, *until) : ON_THE_BORDER);
    return walks;
}

void walks_release(Walks *walks) {
    free(walks->marks);
    *walks = (Walks){0};
}

int32_t walk_length(const Walks *walks, Vec to) {
    const int32_t mark = walks->marks[terrain_index_under(walks->terrain, to)];
    return mark >= START ? mark / WAYS - 1 : WALK_UNREACHABLE;
}

bool walk_back(const Walks *walks, Vec *corner) {
    const int32_t mark = walks->marks[terrain_index(walks->terrain, *corner)];
    if (mark > START) {
        *corner = vec_sub(*corner, vec_scale(way_step(mark % WAYS), TILE_SIZE, 1));
    }
    return mark > START;
}
