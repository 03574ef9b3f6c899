#include "netplay/stage.h"

#include <stdlib.h>

#include "base/memory.h"
#include "netplay/insight.h"
#include "netplay/stage_parts.h"

#define LONGEST_FRAME (100 * MILLISECOND)

struct Stage {
    Scene scene;
    StageDogs dogs;
    Track *sheep;
    Micros staged;
};

Stage *stage_create(void) {
    return allocate(1, sizeof(Stage));
}

static void strike(Stage *stage) {
    level_release(&stage->scene.level);
    free(stage->scene.sheep);
    free(stage->sheep);
    *stage = (Stage){0};
}

void stage_destroy(Stage *stage) {
    if (stage != NULL) {
        strike(stage);
        free(stage);
    }
}

static void set_round(Stage *stage, const Match *match, Micros now) {
    const size_t count = (size_t)match->level.sheep_count;
    strike(stage);
    stage->scene.round = match->rounds;
    stage->scene.level = level_copy(&match->level);
    stage->scene.own_dog = match->round.own_dog;
    stage->scene.sheep = allocate(count, sizeof(SceneSheep));
    stage->sheep = allocate(count, sizeof(Track));
    stage->staged = now;
}

// The countdown runs on the dog's clock, so that "go" is when a key first counts. The win waits for
// the picture, so that it comes as the last sheep goes in.
static void stage_phase(const Shot *shot) {
    Scene *scene = shot->scene;
    const int32_t start = shot->match->round.start_step;
    const WonMessage *won = &shot->match->won;
    if (scene->phase != PHASE_WON && (won->steps == 0 || shot->shown.step < start + won->steps)) {
        scene->elapsed = shot->input_time - start * STEP_TIME;
        scene->phase = scene->elapsed < 0 ? PHASE_COUNTDOWN : PHASE_HERDING;
        return;
    }
    if (scene->phase == PHASE_HERDING) {
        scene_add_event(scene, (SceneEvent){.kind = EVENT_WON});
    }
    scene->phase = PHASE_WON;
    scene->elapsed = won->steps * STEP_TIME;
    scene->next_round = max64((won->next_step - shot->shown.step) * STEP_TIME, 0);
    scene->best = won->best_steps * STEP_TIME;
    scene->record = won->best_steps == 0 || won->steps < won->best_steps;
}

const Scene *stage_update(Stage *stage, const Netplay *netplay, Micros now) {
    const Match *match = netplay_match(netplay);
    const Picture *picture = match_picture(match);
    Scene *scene = &stage->scene;
    scene->event_count = 0;
    if (picture == NULL) {
        return scene; // between rounds: the last picture stays up
    }
    if (scene->round != match->rounds) {
        set_round(stage, match, now);
    }
    const Micros passed = clamp64(now - stage->staged, 0, LONGEST_FRAME);
    const Shot shot = {.match = match,
                       .picture = picture,
                       .scene = scene,
                       .now = now,
                       .input_time = netplay_input_time(netplay, now),
                       .shown = moment_at(netplay_picture_time(netplay, now)),
                       .easing = easing_over((float)passed / (float)SECOND)};
    stage->staged = now;
    scene->penned = picture->frame.penned;
    scene->overview = picture->frame.overview;
    stage_phase(&shot);
    stage_dogs(&stage->dogs, &shot, netplay_prediction(netplay));
    stage_flock(stage->sheep, &shot);
    return scene;
}
