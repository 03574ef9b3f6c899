#include "snapshot/model.h"

enum {
    LESSON_WEIGHT = 8,
    // The past fades by halves once a context's counts add up to so much.
    MOVES_RECALLED = 8000,
    OTHERS_RECALLED = 600,

    EAGER_SNAPSHOTS = 24,
    MANY_SHEEP = 128,
    HEEDED_STEPS = 5,  // one in so many: a period that the sheep and the overview do not have
    LATEST_REVIEW = 8, // snapshots
    MOST_UNREVIEWED = 4096,
};

static const int32_t first_count = offsetof(Contexts, input_steps) / sizeof(uint16_t);
static const int32_t first_choice = offsetof(Contexts, dog_change) / sizeof(uint16_t);
static const int32_t first_place = offsetof(Contexts, newcomer_place) / sizeof(uint16_t);

static uint16_t prior_of_move(int32_t move) {
    static const uint16_t weights[MISS_SPAN] = {1, 2, 4, 2, 1};
    if (move >= MOVE_FAR) {
        return move == MOVE_FAR ? 12 : move == MOVE_GONE;
    }
    const int32_t weight = weights[move % MISS_SPAN] * weights[move % MISS_SYMBOLS / MISS_SPAN];
    return (uint16_t)(move < MISS_SYMBOLS ? weight : 1 + weight / 8);
}

static uint16_t prior_of(int32_t cell) {
    if (cell < first_count) {
        return prior_of_move(cell % MOVE_SYMBOLS);
    }
    const int32_t symbol = (cell - first_count) % SYMBOLS;
    if (cell >= first_place) {
        return (uint16_t)(1 + (24 >> abs32(2 * symbol + 1 - SYMBOLS) / 2));
    }
    return (uint16_t)(cell < first_choice ? 1 + (32 >> symbol) : 1);
}

// Each symbol keeps at least one share.
static inline void share_out(uint16_t *restrict below, uint16_t *restrict counts, uint32_t symbols,
                             uint32_t recalled) {
    uint32_t total = 0;
    for (uint32_t symbol = 0; symbol < symbols; symbol++) {
        total += counts[symbol];
    }
    const uint32_t scale = (((1 << ODDS_BITS) - symbols) << 16) / total;
    for (uint32_t symbol = 0, sum = 0; symbol < symbols; sum += counts[symbol++]) {
        below[symbol] = (uint16_t)(symbol + (sum * scale >> 16));
    }
    for (uint32_t symbol = 0; total > recalled && symbol < symbols; symbol++) {
        counts[symbol] = (uint16_t)((counts[symbol] + 1) / 2);
    }
}

static void share_all(Model *model) {
    for (int32_t cell = 0; cell < first_count; cell += MOVE_SYMBOLS) {
        share_out(&model->cells[cell], &model->counts[cell], MOVE_SYMBOLS, MOVES_RECALLED);
    }
    for (int32_t cell = first_count; cell < MODEL_CELLS; cell += SYMBOLS) {
        share_out(&model->cells[cell], &model->counts[cell], SYMBOLS, OTHERS_RECALLED);
    }
}

void model_restart(Model *model) {
    *model = (Model){.next_review = 1};
    for (int32_t cell = 0; cell < MODEL_CELLS; cell++) {
        model->counts[cell] = prior_of(cell);
    }
    share_all(model);
}

bool model_heeds(const Model *model, int32_t step, int32_t sheep) {
    return model->taught < EAGER_SNAPSHOTS || sheep >= MANY_SHEEP || step % HEEDED_STEPS == 0;
}

void model_learn(Model *model, const Lesson *lessons, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        uint16_t *tally = &model->counts[lessons[i]];
        *tally = (uint16_t)min32(*tally + LESSON_WEIGHT, UINT16_MAX);
    }
    model->unreviewed += count;
}

void model_review(Model *model) {
    if (++model->taught == model->next_review || model->unreviewed >= MOST_UNREVIEWED) {
        share_all(model);
        model->unreviewed = 0;
        model->next_review = model->taught + min32(1 + model->taught / 4, LATEST_REVIEW);
    }
}
