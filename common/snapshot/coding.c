#include "snapshot/coding.h"

enum { LAG_BITS = 6, OVERVIEW_PERIOD = 16, MAX_INPUT_LEAD = 1000 };

BaseReference code_base(Coder *coder, BaseReference base) {
    base.blank = code_bits(coder, base.blank, 1) != 0;
    base.lag = code_bits(coder, base.lag, LAG_BITS);
    return base;
}

static void code_input_news(Coding *coding, Summary *summary, int32_t step) {
    const Personal *truth = &coding->source->personal;
    Personal *personal = &summary->personal;
    const Contexts *odds = coding->odds;
    const int32_t lead = clamp32(truth->input_steps - step, -MAX_INPUT_LEAD, MAX_INPUT_LEAD);
    personal->input_steps =
        step + checked(coding, code_near(&coding->symbols, &odds->input_steps, lead, 0),
                       -min32(MAX_INPUT_LEAD, step), MAX_INPUT_LEAD);

    // 0 for no timing, otherwise one more than its change.
    const int32_t change = zigzag((truth->earliness - personal->earliness) / 2);
    const int32_t count =
        code_count(&coding->symbols, &odds->earliness, truth->timed ? 1 + change : 0);
    personal->timed = count > 0;
    if (personal->timed) {
        personal->earliness = checked(coding, personal->earliness + 2 * unzigzag(count - 1),
                                      -MAX_EARLINESS, MAX_EARLINESS);
    }
}

static void code_totals(Coding *coding, Summary *summary) {
    const Source *source = coding->source;
    const Contexts *odds = coding->odds;
    summary->penned = checked(
        coding, code_near(&coding->symbols, &odds->penned, source->frame->penned, summary->penned),
        0, coding->ledger->sheep_count);
    const int32_t reach = code_near(&coding->symbols, &odds->reach, source->reach / REACH_UNIT,
                                    summary->reach / REACH_UNIT);
    summary->reach = checked(coding, reach * REACH_UNIT, MIN_REACH, MAX_REACH);
}

// Each row comes round once in OVERVIEW_PERIOD steps, or sooner on a small field.
static void code_overview_rows(Coding *coding, int32_t step) {
    const Overview *truth = &coding->source->frame->overview;
    const int32_t period = min32(truth->rows, OVERVIEW_PERIOD);
    for (int32_t row = step % period; row < truth->rows; row += period) {
        int32_t crowd = 0;
        for (int32_t column = 0; column < truth->columns; column++) {
            const Odds *odds = &coding->odds->crowd[(crowd > 0) + (crowd > 3)];
            crowd = code_symbol(&coding->symbols, odds, truth->crowd[row][column]);
            if (coding->overview != NULL) {
                coding->overview->crowd[row][column] =
                    (uint8_t)checked(coding, crowd, 0, OVERVIEW_LEVELS - 1);
            }
        }
    }
}

void code_snapshot(Coding *coding, int32_t step) {
    const int32_t lag = step - coding->ledger->base->step;
    coding->record = ledger_draft(coding->ledger, step, MAX_NEWCOMERS);
    coding->symbols.model = &coding->ledger->model;
    coding->symbols.lessons = &coding->record->lessons;
    coding->odds = &coding->ledger->model.of;
    Summary *summary = &coding->record->summary;
    code_input_news(coding, summary, step);
    code_own_dog(coding, summary, lag);
    code_totals(coding, summary);
    code_dogs(coding, summary, lag);
    code_happenings(coding, summary, lag);
    code_overview_rows(coding, step);
    const Vec dog = vec_to_pixels(summary->personal.dog.position);
    code_newcomers(coding, dog);
    code_tracked_sheep(coding, dog);
}
