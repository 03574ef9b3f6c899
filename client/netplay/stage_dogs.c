// The dogs in a scene: the player's own from its prediction, the others from their snapshots.
#include <string.h>

#include "netplay/stage_parts.h"
#include "sim/classic.h"
#include "sim/tuning.h"

// Leaning on a fence bumps on every step, but should be felt only once.
#define BUMP_PAUSE (250 * MILLISECOND)

// A track's look for a dog.
typedef union {
    struct {
        unsigned facing : 2, gait : 3, barks : 4, bumps : 4, bark_heading : 6;
    };
    uint32_t bits;
} DogLook;

static uint32_t look_of(DogSprite sprite) {
    DogLook look = {.bits = 0};
    look.facing = sprite.facing & 3U;
    look.gait = sprite.gait & 7U;
    look.barks = sprite.barks & 15U;
    look.bumps = sprite.bumps & 15U;
    look.bark_heading = sprite.bark_heading & 63U;
    return look.bits;
}

static void add_events(StageDogs *dogs, const Shot *shot, int32_t k, uint32_t barks, bool bumped,
                       uint8_t heading) {
    const Point where = shot->scene->dogs[k].figure.position;
    for (uint32_t i = 0; i < barks && i < MAX_QUEUED_BARKS; i++) {
        scene_add_event(shot->scene, (SceneEvent){EVENT_BARK, k, where, heading});
    }
    if (bumped && (dogs->bumped[k] == 0 || shot->now - dogs->bumped[k] > BUMP_PAUSE)) {
        scene_add_event(shot->scene, (SceneEvent){EVENT_BUMP, k, where, 0});
    }
    dogs->bumped[k] = bumped ? shot->now : dogs->bumped[k];
}

static int32_t dog_stride(const Shot *shot, const Figure *figure, float *strides, Moment moment) {
    if (is_classic(shot)) {
        return figure->gait == GAIT_WALK ? classic_dog_stride(round_steps(shot, moment)) : -1;
    }
    return stride_on(strides, figure->gait, figure->velocity, shot->easing.seconds);
}

static void stage_other(StageDogs *dogs, const Shot *shot, int32_t k) {
    Track *track = &dogs->others[k];
    const DogSprite sprite = shot->picture->frame.dogs[k];
    if (shot->picture->step > track->newest) {
        track_add(track, shot->picture->step, (Point){sprite.x, sprite.y}, look_of(sprite),
                  sprite.gait >= GAIT_WALK);
    }
    const Sample sample = track_at(track, shot->shown);
    const DogLook look = {.bits = sample.look};
    const DogLook before = {.bits = track->shown ? track->shown_look : sample.look};
    track_follow(track, sample, shot->easing);
    track->shown_look = sample.look;

    Figure *figure = &shot->scene->dogs[k].figure;
    *figure = (Figure){track->position, track->velocity, (Facing)look.facing, (Gait)look.gait, -1};
    figure->stride = dog_stride(shot, figure, &track->strides, shot->shown);
    // A count that seems to have run nearly all the way round is the picture's clock stepping back.
    const uint32_t barks = (uint32_t)(look.barks - before.barks) % DOG_EVENT_WRAP;
    add_events(dogs, shot, k, barks < DOG_EVENT_WRAP / 2 ? barks : 0, look.bumps != before.bumps,
               (uint8_t)look.bark_heading);
}

// A Classic dog moves a pixel at the end of each step. On screen it sets off as soon as it is told.
static Point glide(const StageDogs *dogs, const Shot *shot, const Prediction *prediction) {
    const Point goal = point_from_subpixels(prediction_step_end(prediction, shot->match));
    const float distance = point_size(point_minus(goal, dogs->position));
    const float reach = STEPS_PER_SECOND * shot->easing.seconds * fmaxf(distance / 1.5F, 1);
    const bool arrives = !dogs->begun || distance <= reach || distance > TILE_SIZE;
    return arrives ? goal : point_between(dogs->position, goal, reach / distance);
}

// Between its last two ticks, with corrections let in gently.
static Point run(StageDogs *dogs, const Shot *shot, const Prediction *prediction) {
    const Point jolt = {(float)(prediction->corrected[0] - dogs->corrected[0]) / SUBPIXELS,
                        (float)(prediction->corrected[1] - dogs->corrected[1]) / SUBPIXELS};
    dogs->lag = point_times(point_plus(dogs->lag, jolt, 1), 1 - shot->easing.position);
    if (!dogs->begun || point_size(dogs->lag) > VIEW_HEIGHT / 4.0F) {
        dogs->lag = (Point){0, 0};
    }
    const int64_t into_tick =
        shot->input_time * TICKS_PER_SECOND - (int64_t)(prediction->next_tick - 1) * SECOND;
    const float share = (float)clamp64(into_tick, 0, SECOND) / (float)SECOND;
    return point_minus(point_between(point_from_subpixels(prediction->previous),
                                     point_from_subpixels(prediction->dog.position), share),
                       dogs->lag);
}

static void stage_own(StageDogs *dogs, const Shot *shot, const Prediction *prediction) {
    Scene *scene = shot->scene;
    const Dog *dog = &prediction->dog;
    Figure *figure = &scene->dogs[scene->own_dog].figure;
    *figure = (Figure){.facing = dog->facing, .gait = dog->gait};
    if (is_classic(shot)) {
        figure->position = glide(dogs, shot, prediction);
        const bool moved =
            dogs->begun && point_size(point_minus(figure->position, dogs->position)) > 0;
        const Vec way = vec_scale(facing_step(dog->facing), moved * STEPS_PER_SECOND, 1);
        figure->velocity = (Point){(float)way.x, (float)way.y};
        figure->gait = moved ? GAIT_WALK : dog->gait;
    } else {
        figure->position = run(dogs, shot, prediction);
        figure->velocity = point_times(point_from_subpixels(dog->velocity), TICKS_PER_SECOND);
    }
    figure->stride = dog_stride(shot, figure, &dogs->strides, moment_at(shot->input_time));
    scene->stamina = fminf((float)dog->stamina / DOG_STAMINA, 1);
    scene->winded = dog->winded;
    if (dogs->begun) {
        add_events(dogs, shot, scene->own_dog, prediction->barks - dogs->barks,
                   prediction->bumps != dogs->bumps, dog->heading);
    }
    dogs->begun = true;
    dogs->position = figure->position;
    dogs->barks = prediction->barks;
    dogs->bumps = prediction->bumps;
    memcpy(dogs->corrected, prediction->corrected, sizeof dogs->corrected);
}

void stage_dogs(StageDogs *dogs, const Shot *shot, const Prediction *prediction) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        SceneDog *dog = &shot->scene->dogs[k];
        const bool own = k == shot->scene->own_dog && !shot->scene->watching;
        dog->present = own || dog_set_has(shot->picture->frame.present, k);
        if (own) {
            stage_own(dogs, shot, prediction);
        } else if (dog->present) {
            stage_other(dogs, shot, k);
        } else {
            dogs->others[k] = (Track){0};
        }
    }
}
