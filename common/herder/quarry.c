#include "herder/quarry.h"

// A quarry's worth is its walk to the fold, in pixels, changed by these. Shares are in 256ths.
enum {
    TRAVEL_SHARE = 90,   // off, of the dog's way to it
    LOYALTY = 16,        // on, for the present quarry
    LOYALTY_REACH = 100, // and less so for sheep this near it
    RIVAL_SHARE = 256,   // off, of how much nearer to it another dog is
    RIVAL_REACH = 120,   // a dog this near is already at work on it
    RIVAL_NEAR = 90,     // off, of how far inside that it is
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

// Of the tiles in a cell, `stride` pixels apart, the one nearest the fold where a loose sheep could
// be. To guess any farther could send the dog round a fence for nothing, time after time.
static bool find_footing(const Terrain *terrain, Box cell, int32_t stride, Vec *spot) {
    const int32_t right = min32(cell.x + cell.width, terrain->width * TILE_SIZE);
    const int32_t bottom = min32(cell.y + cell.height, terrain->height * TILE_SIZE);
    int32_t nearest = WALK_UNREACHABLE;
    for (int32_t y = cell.y; y < bottom; y += stride) {
        for (int32_t x = cell.x; x < right; x += stride) {
            const int32_t to_fold = terrain->fold_distance[terrain_index(terrain, (Vec){x, y})];
            if (to_fold > 0 && to_fold < nearest) {
                nearest = to_fold;
                *spot = (Vec){x, y};
            }
        }
    }
    return nearest != WALK_UNREACHABLE;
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
                // Its corners nearly always have one.
                (find_footing(sight->terrain, cell, size - TILE_SIZE, &spot) ||
                 find_footing(sight->terrain, cell, TILE_SIZE, &spot))) {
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
