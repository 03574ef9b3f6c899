#include "server/input_queue.h"

#include "protocol/input_runs.h"

enum { STALE_TICKS = TICKS_PER_SECOND / 3 };

InputQueue input_queue_make(int32_t step) {
    InputQueue queue = {.next_step = step};
    for (int32_t i = 0; i < INPUT_WINDOW_STEPS; i++) {
        queue.ahead[i].step = -1;
    }
    return queue;
}

// A direction that comes late is only a better guess at the present one, but a bark still sounds.
static void hold(InputQueue *queue, DogInput input) {
    queue->held = input;
    queue->held_for = 0;
    queue->barks_owed = min32(queue->barks_owed + input.bark, MAX_QUEUED_BARKS);
}

void input_queue_put(InputQueue *queue, const InputMessage *message, int32_t step,
                     Micros time_left) {
    DogInput inputs[MAX_SENT_TICKS];
    const int32_t first = max32(message->first_step, queue->next_step);
    const int32_t end =
        message->first_step + input_runs_read(message->runs, inputs) / TICKS_PER_STEP;
    if (first >= end) {
        return;
    }
    const Micros earliness = time_left + (first - step) * STEP_TIME;
    queue->earliness = queue->timed ? min64(queue->earliness, earliness) : earliness;
    queue->timed = true;

    for (int32_t at = first; at < min32(end, step + INPUT_WINDOW_STEPS); at++) {
        const DogInput *ticks = &inputs[(at - message->first_step) * TICKS_PER_STEP];
        StepInputs *slot = &queue->ahead[at % INPUT_WINDOW_STEPS];
        for (int32_t i = 0; i < TICKS_PER_STEP; i++) {
            if (at < step) {
                hold(queue, ticks[i]);
            } else {
                slot->step = at;
                slot->ticks[i] = ticks[i];
            }
        }
        queue->next_step = at + 1;
    }
}

DogInput input_queue_take(InputQueue *queue, int32_t tick) {
    const int32_t step = tick / TICKS_PER_STEP;
    const StepInputs *slot = &queue->ahead[step % INPUT_WINDOW_STEPS];
    if (slot->step == step) {
        hold(queue, slot->ticks[tick % TICKS_PER_STEP]);
    } else if (queue->held_for < STALE_TICKS) {
        queue->held_for++;
    } else {
        queue->held = (DogInput){0};
    }
    DogInput input = queue->held;
    input.bark = queue->barks_owed > 0;
    queue->barks_owed -= input.bark;
    return input;
}

void input_queue_report(InputQueue *queue, Personal *personal) {
    const Micros earliness = clamp64(queue->earliness / MILLISECOND, -MAX_EARLINESS, MAX_EARLINESS);
    personal->input_steps = queue->next_step;
    personal->timed = queue->timed;
    personal->earliness = (int32_t)earliness & ~1;
    queue->timed = false;
}
