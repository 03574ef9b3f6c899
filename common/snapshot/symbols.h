// Numbers as symbols, by the odds of a model, with a note of them for the model to learn from.
#pragma once

#include "snapshot/model.h"

// Those past its room are not learnt.
typedef struct {
    int32_t count, room;
    Lesson *learnt;
} Lessons;

typedef struct {
    Coder range;
    const Model *model;
    Lessons *lessons;
} Symbols;

// One of SYMBOLS, by odds that are the model's.
int32_t code_symbol(Symbols *symbols, const Odds *odds, int32_t symbol);

// From 0 to 2^24 - 1, cheapest when small.
int32_t code_count(Symbols *symbols, const Odds *odds, int32_t count);

// 0, -1, 1, -2, 2 and so on are counted as 0, 1, 2, 3, 4.
static inline int32_t zigzag(int32_t value) {
    return (value * 2) ^ (value >> 31);
}

static inline int32_t unzigzag(int32_t count) {
    return (count >> 1) ^ -(count & 1);
}

// A value, by how far it is from what both sides expect.
int32_t code_near(Symbols *symbols, const Odds *odds, int32_t value, int32_t expected);
