// One moment of the game, ready to draw and sound: the player's dog predicted and the rest
// interpolated. Positions are a sprite's top-left corner in world pixels.
#pragma once

#include "base/micros.h"
#include "netplay/point.h"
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
    char name[NAME_CAPACITY];
} SceneDog;

typedef struct {
    Figure figure;
    uint16_t id; // the same for the whole round
    bool penned;
} SceneSheep;

typedef enum { EVENT_BARK, EVENT_BUMP, EVENT_BLEAT, EVENT_PENNED, EVENT_WON } SceneEventKind;

typedef struct {
    SceneEventKind kind;
    int32_t who; // the dog's index for a bark or bump, the sheep's id for a bleat or penning
    Point position;
    uint8_t heading; // which way a bark travels
} SceneEvent;

typedef enum { PHASE_COUNTDOWN, PHASE_HERDING, PHASE_WON } Phase;

typedef struct {
    uint32_t round; // changes with each new round
    Level level;
    Phase phase;
    Micros elapsed;    // the round's time: negative during the countdown, final once won
    Micros next_round; // once won: how long until the next countdown begins
    Micros best;       // once won: the fastest win on this server before this one, or 0
    bool record;       // once won: this one is faster
    int32_t penned;    // of level.sheep_count

    int32_t own_dog;
    float stamina;           // 0 to 1
    bool winded;             // out of breath: no sprint until some comes back
    SceneDog dogs[MAX_DOGS]; // a dog's index picks its coat

    int32_t sheep_count; // those in and near the view, in order of id
    SceneSheep *sheep;
    Overview overview;

    int32_t event_count; // what has happened since the last scene
    SceneEvent events[MAX_SCENE_EVENTS];
} Scene;
