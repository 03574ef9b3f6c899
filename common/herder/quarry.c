#include "herder/quarry.h"

// A quarry's worth is its walk to the fold, in pixels, changed by these. Shares are in 256ths.
enum {
    TRAVEL_SHARE = 90,   // off, of the dog's way to it
    LOYALTY = 16,        // on, for the present quarry
    LOYALTY_REACH = 160, // and less so for sheep this near it
    DESERTION = 300,     // off at most, for sheep that are farther from it than that
    RIVAL_SHARE = 256,   // off, of how much nearer to it another dog is
    RIVAL_REACH = 120,   // a dog this near is already at work on it
    RIVAL_NEAR = 90,     // off, of how far inside that it is
    OTHER_BREED = 2000,  // off, for the breed whose turn it is not, once their ways have parted
    SAME_WAY = 200,      // two ways that agree by this share have not parted
    BEYOND_GATE = 4000,  // off, if a shut gate is in the dog's way
};

typedef struct {
    const Sight *sight;
    const Lore *lore;
    Quarry present, best;
    int32_t best_worth;
    int32_t rival_count;
    Vec rivals[MAX_DOGS];
} Choice;

static void find_rivals(Choice *choice) {
    const DogSet rivals = working_dogs(choice->sight);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(rivals, k)) {
            choice->rivals[choice->rival_count++] = dog_spot(choice->sight, k);
        }
    }
}

static bool ways_agree(const Sight *sight, Vec spot) {
    return vec_dot(homeward(sight, BREED_WHITE, spot), homeward(sight, BREED_BLACK, spot)) >
           SAME_WAY * UNIT;
}

static int32_t drawbacks(const Choice *choice, Quarry quarry) {
    const Lore *lore = choice->lore;
    return lore_shut_out(lore, quarry.spot) * BEYOND_GATE +
           (quarry.breed != lore->turn) * OTHER_BREED;
}

static void consider(Choice *choice, Quarry quarry) {
    const Breed turn = choice->lore->turn;
    if (quarry.breed != turn && ways_agree(choice->sight, quarry.spot)) {
        quarry.breed = turn;
    }
    const Terrain *terrain = terrain_for(choice->sight->terrain, quarry.breed);
    const int32_t to_fold = terrain->fold_distance[terrain_index_under(terrain, quarry.spot)];
    if (to_fold == WALK_UNREACHABLE) {
        return;
    }
    const int32_t travel = vec_length(vec_sub(quarry.spot, choice->sight->position));
    int32_t worth = to_fold * TILE_SIZE / WALK_STRAIGHT - travel * TRAVEL_SHARE / UNIT -
                    drawbacks(choice, quarry);
    if (choice->present.sheep != QUARRY_NONE) {
        const int32_t change = vec_length(vec_sub(quarry.spot, choice->present.spot));
        worth += LOYALTY * max32(LOYALTY_REACH - change, 0) / LOYALTY_REACH -
                 clamp32(change - LOYALTY_REACH, 0, DESERTION);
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

static void consider_cell(Choice *choice, Box cell, Breed breed) {
    Quarry quarry = {QUARRY_OUT_OF_VIEW, .breed = breed};
    const Terrain *terrain = terrain_for(choice->sight->terrain, quarry.breed);
    // Its corners nearly always have a footing.
    if (find_footing(terrain, cell, cell.width - TILE_SIZE, &quarry.spot) ||
        find_footing(terrain, cell, TILE_SIZE, &quarry.spot)) {
        consider(choice, quarry);
    }
}

static void consider_out_of_view(Choice *choice) {
    const Overview *overview = &choice->sight->frame->overview;
    const int32_t size = overview->cell_size;
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            const Box cell = {column * size, row * size, size, size};
            if (overview->crowd[row][column] > 0 && !sees_all_of(choice->sight, cell)) {
                consider_cell(
                    choice, cell,
                    lore_breed_in(choice->lore, (Vec){column, row}, choice->present.breed));
            }
        }
    }
}

Quarry choose_quarry(const Sight *sight, const Lore *lore, Quarry present) {
    Choice choice = {sight, lore, present, .best = {.sheep = QUARRY_NONE}, .best_worth = INT32_MIN};
    find_rivals(&choice);
    for (int32_t id = 0; id < sight->frame->sheep_count; id++) {
        const SheepSprite *sheep = &sight->frame->sheep[id];
        if (sees_loose(sight, sheep)) {
            consider(&choice, (Quarry){id, sheep_spot(sheep), level_breed(sight->level, id)});
        }
    }
    consider_out_of_view(&choice);
    return choice.best;
}
