// The things in a scene, and what they have done to the dogs and the flock.
#include "base/memory.h"
#include "netplay/stage_parts.h"

// A track's look for a thing.
typedef union {
    struct {
        unsigned state : 4, facing : 2, amount : THING_AMOUNT_BITS, hits : 3, calls : 3;
        unsigned held : 14; // one more than the sheep's id
    };
    uint32_t bits;
} ThingLook;

static uint32_t look_of(const ThingSprite *sprite) {
    ThingLook look = {.bits = 0};
    look.state = sprite->state & 15U;
    look.facing = sprite->facing & 3U;
    look.amount = sprite->amount & ((1U << THING_AMOUNT_BITS) - 1);
    look.hits = sprite->hits & 7U;
    look.calls = sprite->calls & 7U;
    look.held = (unsigned)(sprite->sheep + 1) & 0x3FFFU;
    return look.bits;
}

static bool is_under_way(KindId kind, ThingLook look) {
    if (kind == KIND_GATE) {
        return look.amount > 0;
    }
    return kind_is(kind, KIND_VISIBLE) ? look.state == THING_ACTIVE : thing_shows(kind, look.state);
}

static bool is_beaten(KindId kind, ThingLook look) {
    return kind_of(kind)->hit_points > 0 && look.amount == 0;
}

static void add_events(const Shot *shot, int32_t index, ThingLook was, ThingLook is) {
    const Placement *placed = &shot->match->level.things[index];
    const KindId kind = placed->kind;
    const Point middle =
        point_plus(shot->scene->things[index].figure.position,
                   (Point){(float)placed->box.width, (float)placed->box.height}, 0.5F);
    const struct {
        bool happened;
        SceneEventKind kind;
    } events[] = {
        {is_under_way(kind, is) && !is_under_way(kind, was), EVENT_STARTED},
        {is_under_way(kind, was) && !is_under_way(kind, is) && kind_is(kind, KIND_VISIBLE),
         EVENT_STOPPED},
        {is.hits != was.hits, EVENT_STRUCK},
        {is_beaten(kind, is) && !is_beaten(kind, was), EVENT_BEATEN},
        {is.calls != was.calls, EVENT_HOWL},
        {is.held != 0 && was.held == 0, EVENT_SEIZED},
        {is.held == 0 && was.held != 0 && !is_beaten(kind, is), EVENT_TAKEN},
    };
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (events[i].happened) {
            scene_add_event(shot->scene, (SceneEvent){events[i].kind, index, middle, 0});
        }
    }
}

static Figure figure_of(const Shot *shot, const Kind *kind, Track *track, ThingLook look) {
    Figure figure = {track->position, track->velocity, (Facing)look.facing, GAIT_STAND, -1};
    const float pace = point_size(track->velocity) * SUBPIXELS / STEPS_PER_SECOND /
                       (float)max32(kind->top_speed, 1);
    if (pace > 0.03F) {
        const float frames = (float)kind->frames_per_second * (0.5F + pace) * shot->easing.seconds;
        track->strides = fmodf(track->strides + frames, (float)kind->frames);
        figure.gait = pace > 0.6F ? GAIT_RUN : GAIT_WALK;
        figure.stride = (int32_t)track->strides;
    }
    return figure;
}

// It keeps to the wolf's moment, however near the player's dog is.
static void stage_held(const Shot *shot, Track *flock, int32_t id) {
    for (SceneSheep *sheep = shot->scene->sheep;
         sheep < shot->scene->sheep + shot->scene->sheep_count; sheep++) {
        if (sheep->id == id) {
            sheep->dragged = true;
            sheep->figure.position = flock[id].position =
                track_at(&flock[id], shot->shown).position;
        }
    }
}

static void stage_thing(const Shot *shot, Track *track, int32_t index, Track *flock) {
    const KindId id = shot->match->level.things[index].kind;
    const Kind *kind = kind_of(id);
    const ThingSprite *sprite = &shot->picture->frame.happenings.things[index];
    if (shot->picture->step > track->newest) {
        // A cart that sets off again has jumped back to the head of its lane.
        const ThingLook last = {.bits = track_at(track, (Moment){track->newest, 0}).look};
        track_add(track, shot->picture->step, (Point){sprite->x, sprite->y}, look_of(sprite),
                  thing_shows(id, last.state) && thing_shows(id, sprite->state));
    }
    // What stays in one place is shown as of the newest word, which is nearer the dog's moment.
    const Sample sample =
        track_at(track, kind->top_speed > 0 ? shot->shown : (Moment){track->newest, 0});
    const ThingLook look = {.bits = sample.look};
    const ThingLook before = {.bits = track->shown ? track->shown_look : sample.look};
    const float full = (float)(id == KIND_GATE ? GATE_SWING : max32(kind->hit_points, 1));
    const float amount = fminf((float)look.amount / full, 1);
    SceneThing *thing = &shot->scene->things[index];
    const float eased =
        track->shown ? thing->amount + (amount - thing->amount) * shot->easing.velocity : amount;
    track->shown &= thing_shows(id, before.state);
    track_follow(track, sample, shot->easing);
    track->shown_look = sample.look;

    *thing =
        (SceneThing){figure_of(shot, kind, track, look), (ThingState)look.state,
                     thing_shows(id, look.state), fabsf(eased - amount) < 0.01F ? amount : eased};
    add_events(shot, index, before, look);
    if (look.held != 0) {
        stage_held(shot, flock, (int32_t)look.held - 1);
    }
}

void stage_things(Track tracks[MAX_THINGS], const Shot *shot, Track *flock) {
    Scene *scene = shot->scene;
    const Happenings *happenings = &shot->picture->frame.happenings;
    scene->prompt = happenings->prompt;
    scene->lost = happenings->lost;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        SceneDog *dog = &scene->dogs[k];
        const bool dazed = dog_set_has(happenings->dazed, k);
        if (dazed && !dog->dazed) {
            scene_add_event(scene, (SceneEvent){EVENT_DAZED, k, dog->figure.position, 0});
        }
        dog->dazed = dazed;
    }
    for (int32_t i = 0; i < scene->level.thing_count; i++) {
        stage_thing(shot, &tracks[i], i, flock);
    }
}
