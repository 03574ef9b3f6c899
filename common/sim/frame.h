// The world as it looks after a step: all that a player is ever told of the other animals.
#pragma once

#include "sim/overview.h"
#include "sim/world.h"

// Events travel as counts, so a lost snapshot delays one but neither loses nor repeats it.
typedef struct {
    uint16_t x, y; // pixels
    uint8_t facing, gait;
    uint8_t barks, bumps; // modulo DOG_EVENT_WRAP
    uint8_t bark_heading; // of its latest bark
} DogSprite;

enum {
    LOOK_FACING = 0x03,
    LOOK_GAIT = 0x0C,
    LOOK_PENNED = 0x10,
    LOOK_BLEAT = 0x20,  // flips with each bleat
    LOOK_UNSEEN = 0x40, // it is lost or, in a client's frame, not being told of
};

typedef struct {
    uint16_t x, y; // pixels
    uint8_t look;
} SheepSprite;

// All that a level's things, triggers and prompts add to a frame. Every player is told all of it.
typedef struct {
    int32_t lost;                   // sheep taken into a cave
    DogSet dazed;                   // by a howl or a cart: they can neither run nor bark
    int32_t prompt;                 // the one being shown, counted from 1; 0 for none
    ThingSprite things[MAX_THINGS]; // as in the level's `things`
} Happenings;

typedef struct {
    int32_t penned;
    DogSet present;
    DogSprite dogs[MAX_DOGS];
    int32_t sheep_count;
    SheepSprite *sheep; // by id; the frame owns them
    Overview overview;
    Happenings happenings;
} Frame;

static inline Facing look_facing(uint8_t look) {
    return (Facing)(look & LOOK_FACING);
}

static inline Gait look_gait(uint8_t look) {
    return (Gait)((look & LOOK_GAIT) >> 2);
}

Happenings happenings_at_start(const Level *level);

// A frame with no dogs and every sheep unseen.
Frame frame_make(const Level *level);
void frame_release(Frame *frame);

DogSprite dog_sprite(const Dog *dog);

void frame_capture(Frame *frame, const World *world);

// The pixels that a player sees with their dog here: a view this wide, kept on the field.
Box view_round(const Level *level, Vec dog, int32_t width);
