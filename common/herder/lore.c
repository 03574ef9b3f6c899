#include "herder/lore.h"

enum { TURN_STEPS = 25 * STEPS_PER_SECOND };

static Breed other_breed(Breed breed) {
    return breed == BREED_WHITE ? BREED_BLACK : BREED_WHITE;
}

static void note_gates(Lore *lore, const Sight *sight) {
    if (sight->shut_gates != lore->shut_gates) {
        walks_release(&lore->reach);
        lore->shut_gates = sight->shut_gates;
        if (lore->shut_gates != 0) {
            lore->reach = walks_from(sight, lore->shut_gates, sight->position, NULL);
        }
    }
}

static void note_breeds(Lore *lore, const Sight *sight) {
    const Overview *overview = &sight->frame->overview;
    const int32_t size = overview->cell_size;
    for (int32_t row = 0; row < overview->rows; row++) {
        for (int32_t column = 0; column < overview->columns; column++) {
            if (overview->crowd[row][column] == 0 ||
                sees_all_of(sight, (Box){column * size, row * size, size, size})) {
                lore->breeds[row][column] = 0;
            }
        }
    }
    for (int32_t id = 0; id < sight->frame->sheep_count; id++) {
        const SheepSprite *sheep = &sight->frame->sheep[id];
        if (sees_loose(sight, sheep)) {
            const Vec cell = vec_scale(box_middle(sprite_box(sheep_spot(sheep))), 1, size);
            lore->breeds[cell.y][cell.x] |= (uint8_t)(1U << level_breed(sight->level, id));
        }
    }
}

// One breed can plug the gate of the other's fold. Every dog sees the count in the folds stall, so
// they all change over together.
static void note_count(Lore *lore, int32_t penned) {
    lore->stalled = penned > 0 && penned == lore->penned ? lore->stalled + 1 : 0;
    lore->penned = penned;
    if (lore->stalled == TURN_STEPS) {
        lore->stalled = 0;
        lore->turn = other_breed(lore->turn);
    }
}

void lore_learn(Lore *lore, const Sight *sight) {
    note_gates(lore, sight);
    if (sight->level->black_sheep > 0) {
        note_breeds(lore, sight);
        note_count(lore, sight->frame->penned);
    }
}

void lore_release(Lore *lore) {
    walks_release(&lore->reach);
}

Breed lore_breed_in(const Lore *lore, Vec cell, Breed guess) {
    const uint8_t breeds = lore->breeds[cell.y][cell.x];
    if (breeds == 0) {
        return guess;
    }
    return ((breeds >> lore->turn) & 1) != 0 ? lore->turn : other_breed(lore->turn);
}
