#include "server/round.h"

#include <string.h>

enum { SEED_TRIES = 8 };

static void forget_play(Round *round) {
    team_release(&round->team);
    recording_release(&round->recording);
    *round = (Round){.venue = round->venue, .world = round->world, .frame = round->frame};
}

void round_release(Round *round) {
    forget_play(round);
    frame_release(&round->frame);
    world_release(&round->world);
    venue_let_go(round->venue);
    round->venue = NULL;
}

void round_set_venue(Round *round, Venue *venue) {
    venue_hold(venue);
    round_release(round);
    round->venue = venue;
    round->world = world_make(&venue->level, &venue->terrain);
    round->frame = frame_make(&venue->level);
}

static void set_out(Round *round) {
    const DogSet dogs = round->cast.dogs;
    Problem problem;
    bool fits = world_start(&round->world, round->seed, dogs, &problem);
    for (int32_t tries = 0; !fits && tries < SEED_TRIES; tries++) {
        round->seed ^= tries + 1;
        fits = world_start(&round->world, round->seed, dogs, &problem);
    }
    if (!fits) {
        round->seed = round->venue->roomy_seed;
        world_start(&round->world, round->seed,
                    dog_set_first(rules_max_dogs(round->venue->level.rules)), &problem);
        round->world.present = dogs;
    }
    frame_capture(&round->frame, &round->world);
    round->set_out = true;
}

void round_begin(Round *round, int64_t seed, int32_t start, const Cast *cast) {
    forget_play(round);
    round->seed = seed;
    round->clock = (RoundClock){start, start, NEVER};
    round->cast = *cast;
    round->world.tick = 0;
    round->world.present = cast->dogs;
}

static void record_tags(Round *round) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogTag *tag = &round->cast.tags[k];
        if (dog_set_has(round->cast.dogs, k)) {
            recording_tag_dog(&round->recording, k, tag->name, tag->coat, tag->computer);
        }
    }
}

// A dog may change hands without ever leaving the field.
static void forget_former_players(Round *round, const Cast *cast) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogTag *was = &round->cast.tags[k];
        const DogTag *is = &cast->tags[k];
        if (was->computer != is->computer || strcmp(was->name, is->name) != 0) {
            scorer_forget(&round->scorer, k);
        }
    }
}

void round_recast(Round *round, const Cast *cast) {
    World *world = &round->world;
    const bool recording = world->tick > 0 && !round->over;
    forget_former_players(round, cast);
    round->cast = *cast;
    if (world->tick == 0 && cast->dogs != world->present) {
        world->present = cast->dogs;
        round->set_out = false;
    }
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(cast->dogs & (DogSet)~world->present, k)) {
            world_add_dog(world, k);
            if (recording) {
                recording_add_dog(&round->recording, world, k);
            }
        } else if (dog_set_has(world->present & (DogSet)~cast->dogs, k)) {
            world_remove_dog(world, k);
            if (recording) {
                recording_remove_dog(&round->recording, k);
            }
        }
    }
    if (recording) {
        record_tags(round);
    }
}

static void end_round(Round *round) {
    const World *world = &round->world;
    recording_finish(&round->recording, world);
    round->over = true;
    round->outcome = (OutcomeMessage){.won = world_won(world), world->tick / TICKS_PER_STEP, NEVER};
    memcpy(round->outcome.deeds, round->scorer.deeds, sizeof round->outcome.deeds);
}

bool round_play_step(Round *round, int32_t step, DogInput inputs[TICKS_PER_STEP][MAX_DOGS]) {
    World *world = &round->world;
    if (!round->set_out) {
        set_out(round);
    }
    if (!clock_runs(round->clock, step)) {
        return false;
    }
    if (world->tick == 0) {
        round->recording = recording_start(round->seed, world->present);
        record_tags(round);
    }
    // The animals run on after the end, but only people's dogs are steered and nothing counts.
    for (int32_t i = 0; i < TICKS_PER_STEP; i++) {
        team_steer(&round->team, round->over ? 0 : round->cast.bots, world, &round->frame,
                   inputs[i]);
        world_tick(world, inputs[i]);
        if (!round->over) {
            recording_tick(&round->recording, world, inputs[i]);
        }
    }
    frame_capture(&round->frame, world);
    if (round->over) {
        return false;
    }
    scorer_watch(&round->scorer, &round->frame);
    if (world_won(world) || world_lost(world)) {
        end_round(round);
    }
    return round->over;
}

void round_pause(Round *round, int32_t step) {
    round->clock.until = step;
}

void round_resume(Round *round, int32_t step) {
    round->clock = (RoundClock){step - round->world.tick / TICKS_PER_STEP, step, NEVER};
}
