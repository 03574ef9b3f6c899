#include "playback/playback.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "netplay/stage_parts.h"
#include "sim/gate.h"

#define LONGEST_FRAME (100 * MILLISECOND)
#define SETTLING_TIME (500 * MILLISECOND) // the last frame is held while the figures slow down

enum {
    SLOWEST = -2, // doublings
    FASTEST = 3,
    ORIGIN = TRACK_STEPS, // a track takes step 0 for "never seen", so its clock begins later
    VIEW_MARGIN = 8 * TILE_SIZE,
};

struct Playback {
    Replay *replay;
    Scene scene; // borrows the replay's level, as does the match

    // What a server would have told a spectator, which is what the stage's parts work from.
    Match match;
    Picture picture;
    StageDogs dogs;
    Track *sheep;
    Track things[MAX_THINGS];

    Micros time; // in the replay
    Micros updated;
    bool afresh; // nothing has been staged since the start or a seek
    bool paused;
    int32_t doublings;
    int32_t chosen_dog;
};

Playback *playback_create(Replay *replay) {
    const Level *level = &replay_info(replay)->level;
    const size_t count = (size_t)level->sheep_count;
    Playback *playback = allocate(1, sizeof *playback);
    playback->replay = replay;

    playback->scene.level = *level;
    playback->scene.watching = true;
    playback->scene.next_round = -1;
    playback->scene.sheep = allocate(count, sizeof(SceneSheep));
    playback->match.level = *level;
    playback->match.terrain = terrain_make(level);
    playback->match.round.clock.origin = ORIGIN;
    playback->picture.frame = frame_make(level);
    playback->picture.seen_at = allocate(count, sizeof(int32_t));
    playback->sheep = allocate(count, sizeof(Track));
    playback->afresh = true;
    return playback;
}

void playback_destroy(Playback *playback) {
    if (playback == NULL) {
        return;
    }
    free(playback->sheep);
    free(playback->picture.seen_at);
    frame_release(&playback->picture.frame);
    terrain_release(&playback->match.terrain);
    free(playback->scene.sheep);
    replay_close(playback->replay);
    free(playback);
}

Micros playback_length(const Playback *playback) {
    return replay_info(playback->replay)->last_step * STEP_TIME;
}

bool playback_ended(const Playback *playback) {
    return playback->time == playback_length(playback) + SETTLING_TIME;
}

void playback_pause(Playback *playback, bool paused) {
    playback->paused = paused;
}

void playback_change_speed(Playback *playback, int32_t doublings) {
    playback->doublings = clamp32(playback->doublings + doublings, SLOWEST, FASTEST);
}

float playback_speed(const Playback *playback) {
    return ldexpf(1, playback->doublings);
}

void playback_seek(Playback *playback, Micros time) {
    playback->time = clamp64(time, 0, playback_length(playback)) / STEP_TIME * STEP_TIME;
    playback->afresh = true;
}

// The first of `present` from `dog` on, going round; `dog` itself if there is none.
static int32_t dog_from(DogSet present, int32_t dog, int32_t direction) {
    for (int32_t i = 0; i < MAX_DOGS && !dog_set_has(present, dog); i++) {
        dog = (dog + direction + MAX_DOGS) % MAX_DOGS;
    }
    return dog;
}

void playback_follow(Playback *playback, int32_t dog) {
    playback->chosen_dog = clamp32(dog, 0, MAX_DOGS - 1);
}

void playback_follow_next(Playback *playback, int32_t direction) {
    const DogSet present = playback->picture.frame.present;
    const int32_t followed = dog_from(present, playback->chosen_dog, 1);
    playback->chosen_dog =
        dog_from(present, (followed + direction + MAX_DOGS) % MAX_DOGS, direction);
}

// Returns how much of the replay has gone by.
static Micros advance(Playback *playback, Micros now) {
    const Micros before = playback->time;
    if (!playback->paused && !playback->afresh) {
        const float passed = (float)clamp64(now - playback->updated, 0, LONGEST_FRAME);
        playback->time = min64(before + (Micros)(passed * playback_speed(playback)),
                               playback_length(playback) + SETTLING_TIME);
    }
    playback->updated = now;
    return playback->time - before;
}

static void start_afresh(Playback *playback) {
    playback->scene.round++;
    playback->dogs = (StageDogs){0};
    memset(playback->things, 0, sizeof playback->things);
    memset(playback->sheep, 0, (size_t)playback->scene.level.sheep_count * sizeof(Track));
}

// Only the sheep near the followed dog are staged, and so only they are heard.
static void take_picture(Playback *playback, const Frame *frame, int32_t step) {
    Picture *picture = &playback->picture;
    SheepSprite *seen = picture->frame.sheep;
    picture->step = step;
    picture->frame = *frame;
    picture->frame.sheep = seen;
    const DogSprite dog = frame->dogs[playback->scene.own_dog];
    const Box view = view_round(&playback->scene.level, (Vec){dog.x, dog.y}, MAX_VIEW_WIDTH);
    for (int32_t id = 0; id < frame->sheep_count; id++) {
        const int32_t x = frame->sheep[id].x - view.x;
        const int32_t y = frame->sheep[id].y - view.y;
        seen[id] = frame->sheep[id];
        if (x < -VIEW_MARGIN || x > view.width + VIEW_MARGIN || y < -VIEW_MARGIN ||
            y > view.height + VIEW_MARGIN) {
            seen[id].look = LOOK_UNSEEN;
        }
        picture->seen_at[id] = step;
    }
}

static void stage_phase(Playback *playback) {
    Scene *scene = &playback->scene;
    const bool won = replay_info(playback->replay)->recording.won;
    const bool lost = playback->picture.frame.happenings.lost > scene->level.spare_sheep;
    scene->paused = playback->paused;
    scene->elapsed = min64(playback->time, playback_length(playback));
    if (scene->elapsed < playback_length(playback) || !(won || lost)) {
        scene->phase = PHASE_HERDING;
        return;
    }
    if (scene->phase == PHASE_HERDING) {
        scene_add_event(scene, (SceneEvent){.kind = won ? EVENT_WON : EVENT_LOST});
    }
    scene->phase = won ? PHASE_WON : PHASE_LOST;
}

static void stage_tags(Scene *scene, const Recording *recording, int32_t step) {
    static const DogTag nameless = {.name = ""};
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const DogTag *tag = recording_tag_at(recording, k, step * TICKS_PER_STEP);
        tag = tag != NULL ? tag : &nameless;
        scene->dogs[k].computer = tag->computer;
        scene->dogs[k].coat = tag->coat % COATS;
        memcpy(scene->dogs[k].name, tag->name, NAME_CAPACITY);
    }
}

const Scene *playback_update(Playback *playback, Micros now, Problem *problem) {
    const ReplayInfo *info = replay_info(playback->replay);
    const Micros passed = advance(playback, now);
    const int32_t coming = (int32_t)((playback->time + STEP_TIME - 1) / STEP_TIME);
    const Frame *frame = replay_frame(playback->replay, min32(coming, info->last_step), problem);
    if (frame == NULL) {
        return NULL;
    }
    if (playback->afresh) {
        start_afresh(playback);
    }
    Scene *scene = &playback->scene;
    scene->event_count = 0;
    scene->own_dog = dog_from(frame->present, playback->chosen_dog, 1);
    scene->penned = frame->penned;
    scene->overview = frame->overview;
    take_picture(playback, frame, ORIGIN + coming);
    stage_phase(playback);
    stage_tags(scene, &info->recording, coming);

    const Micros time = ORIGIN * STEP_TIME + playback->time;
    const Shot shot = {.match = &playback->match,
                       .picture = &playback->picture,
                       .scene = scene,
                       .now = time,
                       .input_time = time,
                       .shown = moment_at(time),
                       .easing = easing_over((float)passed / (float)SECOND),
                       .shut = things_shut(&scene->level, frame->happenings.things)};
    stage_dogs(&playback->dogs, &shot, NULL);
    stage_flock(playback->sheep, &shot);
    stage_things(playback->things, &shot, playback->sheep);
    if (playback->afresh) {
        scene->event_count = 0; // what a seek has changed did not happen just now
    }
    playback->afresh = false;
    return scene;
}
