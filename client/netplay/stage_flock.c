// The sheep in a scene.
//
// The player's dog is drawn ahead of the server and the sheep behind it, so left alone the dog
// would run through sheep that have not yet seen it coming. Those near it are therefore drawn
// nearer its own moment, and step aside on screen. None of this reaches the server.
#include "netplay/stage_parts.h"
#include "sim/classic.h"

static const float close_by = 56;       // pixels: sheep are drawn ahead fully
static const float far_off = 150;       // and not at all
static const float share_ahead = 0.7F;  // of the gap in time; the rest would be too wild a guess
static const float most_ahead = 7;      // steps
static const float personal_space = 16; // pixels
static const float warning = 0.16F;     // seconds ahead of a running dog that sheep part

static bool fits(const Shot *shot, Point position) {
    return terrain_fits_past(&shot->match->terrain, shot->shut, point_to_pixel(position));
}

// A guess never leads into a fence: it stops at the newest place that is known.
static Sample sample_on_field(const Shot *shot, const Track *track, Moment moment) {
    Sample sample = track_at(track, moment);
    const Point known = track_at(track, (Moment){track->newest, 0}).position;
    const bool guessed = (float)(moment.step - track->newest) + moment.beyond > 0;
    if (guessed && !fits(shot, sample.position)) {
        if (fits(shot, (Point){sample.position.x, known.y})) {
            return (Sample){{sample.position.x, known.y}, {sample.velocity.x, 0}, sample.look};
        }
        if (fits(shot, (Point){known.x, sample.position.y})) {
            return (Sample){{known.x, sample.position.y}, {0, sample.velocity.y}, sample.look};
        }
        return (Sample){known, {0, 0}, sample.look};
    }
    return sample;
}

static Point shoved(const Shot *shot, Point position, Point shove) {
    const Point tries[] = {shove, {shove.x, 0}, {0, shove.y}};
    for (int32_t i = 0; i < 3; i++) {
        const Point moved = point_plus(position, tries[i], 1);
        if (fits(shot, moved)) {
            return moved;
        }
    }
    return position;
}

// Out of the strip of ground that the dog is about to cover, no faster than a sheep could scramble.
static void give_way(const Shot *shot, Track *track, const Figure *dog) {
    const Point path = point_times(dog->velocity, warning);
    const Point from_dog = point_minus(track->position, dog->position);
    const float along =
        (from_dog.x * path.x + from_dog.y * path.y) / fmaxf(path.x * path.x + path.y * path.y, 1);
    const Point away = point_plus(from_dog, path, -fminf(fmaxf(along, 0), 0.999F));
    const float distance = point_size(away);
    if (distance >= personal_space) {
        return;
    }
    const float scramble = 260 * shot->easing.seconds * (1 - 0.6F * fminf(fmaxf(along, 0), 1));
    const Point way = distance > 0.01F ? point_times(away, 1 / distance) : (Point){0.6F, 0.8F};
    track->position =
        shoved(shot, track->position, point_times(way, fminf(personal_space - distance, scramble)));
}

static Figure pasture_figure(const Shot *shot, Track *track, float steps_ahead) {
    const Figure *dog = &shot->scene->dogs[shot->scene->own_dog].figure;
    const Point before = track->position;
    const bool was_shown = track->shown;
    const float distance = was_shown ? point_size(point_minus(before, dog->position)) : far_off;
    const float nearness = fminf(fmaxf((far_off - distance) / (far_off - close_by), 0), 1);
    const Moment moment = {shot->shown.step, shot->shown.beyond + nearness * steps_ahead};
    const Sample sample = sample_on_field(shot, track, moment);
    track_follow(track, sample, shot->easing);

    const uint8_t look = (uint8_t)sample.look;
    Figure figure = {track->position, track->velocity, look_facing(look), look_gait(look), -1};
    if (distance < close_by && !shot->scene->watching) {
        give_way(shot, track, dog);
        figure.position = track->position;
        // One that is stepping aside must be seen to walk.
        if (figure.gait < GAIT_WALK &&
            point_size(point_minus(track->position, sample.position)) > 2) {
            figure.gait = GAIT_WALK;
            figure.velocity = point_times(point_minus(track->position, before),
                                          1 / fmaxf(shot->easing.seconds, 1e-4F));
        }
    }
    figure.stride = stride_on(&track->strides, figure.gait, figure.velocity, shot->easing.seconds);
    return figure;
}

static Figure classic_figure(const Shot *shot, Track *track, int32_t id) {
    const Sample sample = track_at(track, shot->shown);
    track_follow(track, sample, shot->easing);
    const uint8_t look = (uint8_t)sample.look;
    const int32_t stride = classic_sheep_stride(id, round_steps(shot, shot->shown));
    return (Figure){track->position, track->velocity, look_facing(look), look_gait(look),
                    look_gait(look) == GAIT_WALK ? stride : -1};
}

static SceneSheep stage_sheep(const Shot *shot, Track *track, int32_t id, float steps_ahead) {
    const uint32_t look = track_at(track, shot->shown).look;
    const uint32_t changes = track->shown ? look ^ track->shown_look : 0;
    if (!track->shown) {
        track->strides = (float)(id % RUNNING_FRAMES);
    }
    track->shown_look = look;
    const Figure figure = is_classic(shot) ? classic_figure(shot, track, id)
                                           : pasture_figure(shot, track, steps_ahead);
    if ((changes & LOOK_BLEAT) != 0) {
        scene_add_event(shot->scene, (SceneEvent){EVENT_BLEAT, id, figure.position, 0});
    }
    if ((changes & look & LOOK_PENNED) != 0) {
        scene_add_event(shot->scene, (SceneEvent){EVENT_PENNED, id, figure.position, 0});
    }
    return (SceneSheep){.figure = figure,
                        .id = (uint16_t)id,
                        .penned = (look & LOOK_PENNED) != 0,
                        .black = level_breed(&shot->match->level, id) == BREED_BLACK};
}

void stage_flock(Track *tracks, const Shot *shot) {
    const Picture *picture = shot->picture;
    const Moment dog_moment = moment_at(shot->input_time);
    const float gap =
        (float)(dog_moment.step - shot->shown.step) + dog_moment.beyond - shot->shown.beyond;
    const float steps_ahead = fminf(fmaxf(gap * share_ahead, 0), most_ahead);
    Scene *scene = shot->scene;
    scene->sheep_count = 0;
    for (int32_t id = 0; id < picture->frame.sheep_count; id++) {
        const SheepSprite sprite = picture->frame.sheep[id];
        if (sprite.look == LOOK_UNSEEN) {
            continue;
        }
        Track *track = &tracks[id];
        if (picture->seen_at[id] > track->newest) {
            const bool keeps_going = !is_classic(shot) && look_gait(sprite.look) >= GAIT_WALK;
            track_add(track, picture->seen_at[id], (Point){sprite.x, sprite.y}, sprite.look,
                      keeps_going);
        }
        scene->sheep[scene->sheep_count++] = stage_sheep(shot, track, id, steps_ahead);
    }
}
