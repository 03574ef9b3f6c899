// One moment of the game, ready to draw and sound: the player's dog predicted and the rest
// interpolated. Positions are a sprite's top-left corner in world pixels.
#pragma once

#include "base/micros.h"
#include "netplay/point.h"
#include "protocol/gathering.h"
#include "sim/level.h"
#include "sim/overview.h"
#include "sim/pose.h"

enum { MAX_SCENE_EVENTS = 128 };

typedef struct {
    Point position;
    Point velocity; // pixels a second
    Facing facing;
    Gait gait;
    int32_t stride; // for sheet_frame: the running frame, or -1 when still
} Figure;

typedef struct {
    Figure figure;
    bool present;
    bool computer;
    bool away; // its player's link is down
    int32_t coat;
    Deeds deeds; // once the round is over
    bool dazed;
    char name[NAME_CAPACITY];
} SceneDog;

typedef struct {
    Figure figure;
    uint16_t id; // the same for the whole round
    bool penned;
    bool black;
    bool dragged; // by a wolf: it is drawn with the opponents, so that the cave covers it
} SceneSheep;

// Its kind and size are those of the level's thing with the same index.
typedef struct {
    Figure figure; // `stride` is the frame of its kind's animation, or -1 when it is still
    ThingState state;
    bool visible;
    float amount; // 0 to 1: the hit points that it has left, or how far a gate is open
} SceneThing;

typedef enum {
    EVENT_BARK,
    EVENT_BUMP,
    EVENT_BLEAT,
    EVENT_PENNED,
    EVENT_WON,
    EVENT_LOST,   // the round
    EVENT_DAZED,  // `who` is a dog
    EVENT_MARK,   // `who` is a dog, whose player says "here!"
    EVENT_ORDER,  // and has sent a computer dog there
    EVENT_JUDGED, // `record` and `best` are now known
    EVENT_PROMPT, // a new one is up
    // For the rest `who` is a thing's index, and the position is the middle of that thing.
    EVENT_STARTED, // a wolf comes out, a cart sets off, a gate opens, a plate goes down
    EVENT_STOPPED, // a gate shuts, a plate comes up
    EVENT_STRUCK,  // a bark has hit a wolf or a bramble
    EVENT_BEATEN,  // a wolf turns tail, a bramble falls
    EVENT_HOWL,    // a ring spreads from here, by HOWL_SPEED for HOWL_STEPS
    EVENT_SEIZED,  // a wolf has caught a sheep
    EVENT_TAKEN,   // and has got it into the cave
} SceneEventKind;

typedef struct {
    SceneEventKind kind;
    int32_t who; // the dog's index for a bark or bump, the sheep's id for a bleat or penning
    Point position;
    uint8_t heading; // which way a bark travels
} SceneEvent;

typedef enum { PHASE_COUNTDOWN, PHASE_HERDING, PHASE_WON, PHASE_LOST, PHASE_LOBBY } Phase;

typedef struct {
    uint32_t round; // changes with each new round, and whenever the picture starts afresh
    Level level;
    Phase phase;
    Micros elapsed;    // the round's time: negative during the countdown, final once it is over
    Micros resumes_in; // after a pause: how long until the round goes on
    Micros next_round; // once over: how long until the next countdown; -1 if a leader decides
    bool paused;
    bool judged;    // a moment after a win, once it is stored: the next three are known
    bool counted;   // it could have set a record
    Micros best;    // the fastest such win on this server before this one, or 0
    bool record;    // this one is faster
    int32_t penned; // of level.sheep_count
    int32_t lost;   // to wolves; more than level.spare_sheep loses the round
    int32_t prompt; // the one of level.prompts to show, counted from 1; 0 for none

    int32_t own_dog;
    bool watching; // `own_dog` is another's, which the camera follows
    bool winded;   // out of breath: no sprint until some comes back
    float stamina; // 0 to 1
    SceneDog dogs[MAX_DOGS];

    int32_t sheep_count; // those in and near the view, in order of id
    SceneSheep *sheep;
    Overview overview;

    SceneThing things[MAX_THINGS]; // level.thing_count of them; scenery is in level.props

    int32_t event_count; // what has happened since the last scene
    SceneEvent events[MAX_SCENE_EVENTS];
} Scene;

static inline void scene_add_event(Scene *scene, SceneEvent event) {
    if (scene->event_count < MAX_SCENE_EVENTS) {
        scene->events[scene->event_count++] = event;
    }
}
