// A hostile server's snapshots, through the reader and on into prediction. The input is a run of
// snapshots, each a byte for how many steps it follows the last by, a byte of length and its body.
#include <stdlib.h>

#include "base/memory.h"
#include "fuzz.h"
#include "netplay/prediction.h"

enum { SIDE = 10, SHEEP = 70 };

static Match make_match(Rules rules) {
    Match match = {.level = {.rules = rules,
                             .width = SIDE,
                             .height = SIDE,
                             .ground = allocate(SIDE, SIDE),
                             .sheep_count = SHEEP,
                             .dog_start_count = 1},
                   .round.clock.until = NEVER};
    for (int32_t i = 5; i < SIDE * SIDE; i += 37) {
        match.level.ground[i] = GROUND_ROCK;
    }
    if (rules == RULES_PASTURE) {
        match.level.prompt_count = 1;
        match.level.thing_count = 3;
        match.level.things[0] = (Placement){.kind = KIND_GATE, .box = {32, 32, 48, 16}};
        match.level.things[1] = (Placement){.kind = KIND_BRAMBLE, .box = {96, 32, 16, 16}};
        match.level.things[2] = (Placement){.kind = KIND_CART, .box = {100, 100, 32, 32}};
    }
    match.terrain = terrain_make(&match.level);
    match.reader = snapshot_reader_create(&match.level);
    return match;
}

static void check_on_field(const Frame *frame) {
    const int32_t most = SIDE * TILE_SIZE - SPRITE_SIZE;
    for (const SheepSprite *sheep = frame->sheep; sheep < frame->sheep + SHEEP; sheep++) {
        if (sheep->x > most || sheep->y > most || sheep->look > LOOK_UNSEEN) {
            abort();
        }
    }
    for (const DogSprite *dog = frame->dogs; dog < frame->dogs + MAX_DOGS; dog++) {
        if (dog->x > most + 1 || dog->y > most + 1 || dog->gait >= GAIT_COUNT) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Match match = make_match(size % 2 == 0 ? RULES_PASTURE : RULES_CLASSIC);
    Prediction prediction = {0};
    int32_t step = 0;
    for (size_t at = 0; at + 2 <= size && at + 2 + data[at + 1] <= size; at += 2U + data[at + 1]) {
        step += data[at] % 70;
        if (match_take_snapshot(&match,
                                &(SnapshotMessage){0, step, {&data[at + 2], data[at + 1]}})) {
            check_on_field(&match_picture(&match)->frame);
            prediction_reconcile(&prediction, &match);
            for (int32_t tick = 0; tick < 12; tick++) {
                prediction_advance(&prediction, &match,
                                   (DogInput){data[at + 1] % HEADINGS, FULL_EFFORT, .bark = true});
            }
        }
    }
    match_release(&match);
    return 0;
}
