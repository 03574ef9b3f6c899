#include "netplay/prediction.h"

#include "sim/gate.h"

static void play(const Prediction *prediction, const Match *match, Dog *dog, DogInput input,
                 int32_t tick) {
    if (match_round_tick(match, tick) >= 0) {
        const Surroundings surroundings = {match->level.rules, &match->terrain,
                                           prediction->blockers, prediction->blocker_count,
                                           things_shut(&match->level, prediction->foreseen.things)};
        dog_tick(dog, input, match_round_tick(match, tick), &surroundings);
    }
}

// Plays a tick for good, so that the gates move on too.
static void play_on(Prediction *prediction, const Match *match, Dog *dog, int32_t tick) {
    play(prediction, match, dog, prediction->history[tick % INPUT_HISTORY], tick);
    if (match_round_tick(match, tick) >= 0 && tick_ends_step(match_round_tick(match, tick))) {
        gates_foresee(&match->level, prediction->foreseen.things, vec_to_pixels(dog->position));
    }
}

void prediction_advance(Prediction *prediction, const Match *match, DogInput input) {
    const int32_t tick = prediction->next_tick++;
    const Dog before = prediction->dog;
    input.bark &= match_round_tick(match, tick) >= 0 && dog_may_bark(&before, match->level.rules);
    prediction->history[tick % INPUT_HISTORY] = input;
    play_on(prediction, match, &prediction->dog, tick);
    prediction->previous = before.position;
    prediction->barks += input.bark;
    prediction->bumps += prediction->dog.bumps != before.bumps;
}

void prediction_skip_to(Prediction *prediction, int32_t tick) {
    for (int32_t t = max32(prediction->next_tick, tick - INPUT_HISTORY); t < tick; t++) {
        prediction->history[t % INPUT_HISTORY] = (DogInput){0};
    }
    prediction->next_tick = tick;
}

static void gather_blockers(Prediction *prediction, const Match *match, const Frame *frame) {
    prediction->blocker_count = 0;
    for (int32_t id = 0; match->level.rules == RULES_CLASSIC && id < frame->sheep_count; id++) {
        const SheepSprite sheep = frame->sheep[id];
        if (sheep.look != LOOK_UNSEEN) {
            prediction->blockers[prediction->blocker_count++].position =
                vec_to_subpixels((Vec){sheep.x, sheep.y});
        }
    }
}

void prediction_reconcile(Prediction *prediction, const Match *match) {
    const Picture *picture = match_picture(match);
    const int32_t played = picture->step * TICKS_PER_STEP;
    if (prediction->next_tick < played || prediction->next_tick > played + INPUT_HISTORY) {
        prediction_skip_to(prediction, played);
    }
    gather_blockers(prediction, match, &picture->frame);
    prediction->foreseen = picture->frame.happenings;
    Dog dog = picture->personal.dog;
    // No honest server puts a dog in a wall, and the rules are not made for one that is.
    const bool sound = terrain_fits(&match->terrain, vec_to_pixels(dog.position));
    for (int32_t tick = played; sound && tick < prediction->next_tick; tick++) {
        play_on(prediction, match, &dog, tick);
    }
    if (!sound) {
        dog = dog_at(match->level.rules, match->level.dog_starts[0]);
    }
    const Vec error = vec_sub(dog.position, prediction->dog.position);
    prediction->dog = dog;
    prediction->previous = vec_add(prediction->previous, error);
    prediction->corrections += !vec_is_zero(error);
    prediction->corrected[0] += error.x;
    prediction->corrected[1] += error.y;
}

Vec prediction_step_end(const Prediction *prediction, const Match *match) {
    Dog dog = prediction->dog;
    for (int32_t tick = prediction->next_tick; tick % TICKS_PER_STEP != 0; tick++) {
        play(prediction, match, &dog, (DogInput){0}, tick);
    }
    return dog.position;
}
