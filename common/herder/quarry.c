#include "herder/quarry.h"

// Worths are in pixels of walking, and shares in 256ths.
enum {
    TRAVEL_SHARE = 90,
    LOYALTY = 16,
    LOYALTY_REACH = 100,
    RIVAL_SHARE = 256,
    RIVAL_REACH = 120,
    RIVAL_NEAR = 90,
};

typedef struct {
    const Sight *sight;
    Quarry present, best;
    int32_t best_worth;
    int32_t rival_count;
    Vec rivals[MAX_DOGS];
} Choice;

// A dog that has sat down is leaving the work to others.
static void find_rivals(Choice *choice) {
    const Frame *frame = choice->sight->frame;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogSprite *dog = &frame->dogs[k];
        if (k != choice->sight->dog && dog_set_has(frame->present, k) && dog->gait != GAIT_REST) {
            choice->rivals[choice->rival_count++] = (Vec){dog->x, dog->y};
        }
    }
}

static void consider(Choice *choice, Quarry quarry) {
    const Terrain *terrain = choice->sight->terrain;
    const int32_t to_fold = terrain->fold_distance[terrain_index_under(terrain, quarry.spot)];
    if (to_fold == WALK_UNREACHABLE) {
        return;
    }
    const int32_t travel = vec_length(vec_sub(quarry.spot, choice->sight->position));
    int32_t worth = to_fold * TILE_SIZE / WALK_STRAIGHT - travel * TRAVEL_SHARE / UNIT;
    if (choice->present.sheep != QUARRY_NONE) {
        const int32_t change = vec_length(vec_sub(quarry.spot, choice->present.spot));
        worth += LOYALTY * max32(LOYALTY_REACH - change, 0) / LOYALTY_REACH;
    }
    if (worth <= choice->best_worth) {
        return;
    }
    int32_t nearest = travel + RIVAL_REACH;
    for (int32_t i = 0; i < choice->rival_count; i++) {
        nearest = min32(nearest, vec_length(vec_sub(quarry.spot, choice->rivals[i])));
    }
    worth -= max32(travel - nearest, 0) * RIVAL_SHARE / UNIT +
             max32(RIVAL_REACH - nearest, 0) * RIVAL_NEAR / UNIT;
    if (worth > choice->best_worth) {
        choice->best = quarry;
        choice->best_worth = worth;
    }
}

// Somewhere in a cell of the overview that a sheep could be, and as near its middle as may be.
static bool find_footing(const Terrain *terrain, Box cell, Vec *spot) {
    const Vec middle = {cell.x + cell.width / 2, cell.y + cell.height / 2};
    int32_t nearest = INT32_MAX;
    Vec tile = {middle.x & -TILE_SIZE, middle.y & -TILE_SIZE};
    const int32_t side = cell.width / TILE_SIZE;
    for (int32_t i = 0; i <= side * side; i++) {
        const int32_t distance = vec_length(vec_sub(tile, middle));
        if (distance < nearest && terrain_fits(terrain, tile)) {
            const int32_t to_fold = terrain->fold_distance[terrain_index(terrain, tile)];
            if (to_fold > 0 && to_fold != WALK_UNREACHABLE) {
                nearest = distance;
                *spot = tile;
                if (i == 0) {
                    break;
                }
            }
        }
        tile = (Vec){cell.x + i % side * TILE_SIZE, cell.y + i / side * TILE_SIZE};
    }
    return nearest != INT32_MAX;
}

static bool in_full_view(const Sight *sight, Box cell) {
    const Vec last = {min32(cell.x + cell.width, sight->terrain->width * TILE_SIZE) - 1,
                      min32(cell.y + cell.height, sight->terrain->height * TILE_SIZE) - 1};
    return box_contains(sight->view, (Vec){cell.x, cell.y}) && box_contains(sight->view, last);
}

static void consider_out_of_view(Choice *choice) {
    const Sight *sight = choice->sight;
    const Overview *overview = &sight->frame->overview;
    const int32_t size = overview->cell_size;
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            const Box cell = {column * size, row * size, size, size};
            Vec spot;
            if (overview->crowd[row][column] > 0 && !in_full_view(sight, cell) &&
                find_footing(sight->terrain, cell, &spot)) {
                consider(choice, (Quarry){QUARRY_OUT_OF_VIEW, spot});
            }
        }
    }
}

Quarry choose_quarry(const Sight *sight, Quarry present) {
    Choice choice = {sight, present, .best = {.sheep = QUARRY_NONE}, .best_worth = INT32_MIN};
    find_rivals(&choice);
    for (int32_t id = 0; id < sight->frame->sheep_count; id++) {
        const SheepSprite *sheep = &sight->frame->sheep[id];
        if (sees_loose(sight, sheep)) {
            consider(&choice, (Quarry){id, sheep_spot(sheep)});
        }
    }
    consider_out_of_view(&choice);
    return choice.best;
}
