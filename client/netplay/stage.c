#include "netplay/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "netplay/insight.h"
#include "netplay/stage_parts.h"
#include "sim/gate.h"

#define LONGEST_FRAME (100 * MILLISECOND)

struct Stage {
    Scene scene;
    StageDogs dogs;
    Track *sheep;
    Track things[MAX_THINGS];
    uint32_t mark_counts[MAX_DOGS];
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
    stage->scene.round = match->streams;
    stage->scene.level = level_copy(&match->level);
    stage->scene.own_dog = match->round.dog;
    stage->scene.watching = match->round.watching;
    stage->scene.phase = PHASE_LOBBY;
    memcpy(stage->mark_counts, match->mark_counts, sizeof stage->mark_counts);
    stage->scene.sheep = allocate(count, sizeof(SceneSheep));
    stage->sheep = allocate(count, sizeof(Track));
    stage->staged = now;
}

// The countdown runs on the dog's clock, so that "go" is when a key first counts.
static void stage_clock(const Shot *shot) {
    Scene *scene = shot->scene;
    const RoundClock clock = shot->match->round.clock;
    const Micros from = clock.from * STEP_TIME;
    const Micros time = min64(shot->input_time, clock.until * STEP_TIME);
    const bool begun = clock.from > clock.origin;
    scene->paused = clock_paused(clock);
    scene->resumes_in = begun && !scene->paused ? max64(from - time, 0) : 0;
    scene->elapsed =
        clock_in_lobby(clock) ? 0 : (begun ? max64(time, from) : time) - clock.origin * STEP_TIME;
    scene->phase = scene->elapsed < 0 ? PHASE_COUNTDOWN : PHASE_HERDING;
    scene->phase = clock_in_lobby(clock) ? PHASE_LOBBY : scene->phase;
}

// The end waits for the picture, so that it comes as the last sheep goes in.
static void stage_phase(const Shot *shot) {
    Scene *scene = shot->scene;
    const Match *match = shot->match;
    const OutcomeMessage *outcome = &match->outcome;
    const Phase ending = outcome->won ? PHASE_WON : PHASE_LOST;
    if (!match->over ||
        (scene->phase != ending && round_steps(shot, shot->shown) < outcome->steps)) {
        stage_clock(shot);
        return;
    }
    if (scene->phase == PHASE_HERDING) {
        scene_add_event(scene, (SceneEvent){.kind = outcome->won ? EVENT_WON : EVENT_LOST});
    }
    if (match->judged && !scene->judged && scene->phase != PHASE_LOBBY) {
        scene_add_event(scene, (SceneEvent){.kind = EVENT_JUDGED});
    }
    scene->phase = ending;
    scene->elapsed = outcome->steps * STEP_TIME;
    scene->next_round = outcome->next_step == NEVER
                            ? -1
                            : max64((outcome->next_step - shot->shown.step) * STEP_TIME, 0);
    scene->judged = match->judged;
    scene->counted = match->judged && match->verdict.counted;
    scene->best = match->judged ? match->verdict.best_steps * STEP_TIME : 0;
    scene->record = match->judged && match->verdict.record;
}

static void stage_players(Stage *stage, const Match *match, const Company *company) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        SceneDog *dog = &stage->scene.dogs[k];
        const MemberInfo *member = company_with_dog(company, k);
        if (member != NULL) {
            dog->computer = member->computer;
            dog->away = member->away;
            dog->coat = member->coat;
            memcpy(dog->name, member->name, NAME_CAPACITY);
        }
        dog->deeds = match->over ? match->outcome.deeds[k] : (Deeds){0};
        if (stage->mark_counts[k] != match->mark_counts[k]) {
            const MarkMessage *mark = &match->marks[k];
            stage->mark_counts[k] = match->mark_counts[k];
            scene_add_event(&stage->scene,
                            (SceneEvent){mark->order ? EVENT_ORDER : EVENT_MARK,
                                         k,
                                         {(float)mark->place.x, (float)mark->place.y},
                                         0});
        }
    }
}

const Scene *stage_update(Stage *stage, const Netplay *netplay, Micros now) {
    const Match *match = netplay_match(netplay);
    const Picture *picture = match_picture(match);
    Scene *scene = &stage->scene;
    scene->event_count = 0;
    if (picture == NULL) {
        return scene; // between rounds: the last picture stays up
    }
    if (scene->round != match->streams) {
        set_round(stage, match, now);
    }
    const Micros passed = clamp64(now - stage->staged, 0, LONGEST_FRAME);
    const Micros shown = netplay_picture_time(netplay, now);
    const Shot shot = {.match = match,
                       .picture = picture,
                       .scene = scene,
                       .now = now,
                       .input_time = scene->watching ? shown : netplay_input_time(netplay, now),
                       .shown = moment_at(shown),
                       .easing = easing_over((float)passed / (float)SECOND),
                       .shut = things_shut(&match->level, picture->frame.happenings.things)};
    stage->staged = now;
    scene->penned = picture->frame.penned;
    scene->overview = picture->frame.overview;
    stage_phase(&shot);
    stage_players(stage, match, netplay_company(netplay));
    stage_dogs(&stage->dogs, &shot, netplay_prediction(netplay));
    stage_flock(stage->sheep, &shot);
    stage_things(stage->things, &shot, stage->sheep);
    return scene;
}
