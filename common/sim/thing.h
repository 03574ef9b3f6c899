// A thing in the world that can change: as a level places it, and as a player is told of it.
#pragma once

#include "sim/kinds.h"
#include "sim/limits.h"

enum {
    MAX_THINGS = 64,
    MAX_PROPS = 512,
    MAX_CAVES = 8,
    MAX_PROMPTS = 16,
    PROMPT_CAPACITY = 97, // bytes of UTF-8, with the NUL
    THING_EVENT_WRAP = 8, // `hits` and `calls` count modulo this
    THING_AMOUNT_BITS = 5,
    LONGEST_WAIT = 3600 * STEPS_PER_SECOND,
    NO_SHEEP = -1,
};

// A set of a level's things: bit i stands for thing i.
typedef uint64_t ThingSet;

#define ALL_THINGS UINT64_MAX

static inline bool thing_set_has(ThingSet set, int32_t thing) {
    return ((set >> thing) & 1) != 0;
}

static inline ThingSet thing_set_of(int32_t thing) {
    return UINT64_C(1) << thing;
}

typedef enum {
    TRIGGER_AT_ONCE,
    TRIGGER_TIME,   // `amount` steps have been played
    TRIGGER_PENNED, // `amount` sheep are penned
    TRIGGER_AREA,   // the middle of a dog is in `area`
    TRIGGER_COUNT,
} TriggerKind;

typedef struct {
    TriggerKind kind;
    int32_t amount;
    Box area;
} Trigger;

// Scenery.
typedef struct {
    KindId kind;
    Box box; // of its picture, in pixels
} Prop;

typedef struct {
    KindId kind;
    Box box; // of its picture, in pixels. A cart's marks a spot in its lane.
    Trigger trigger;
    // A plate opens every gate that has the same link, counted from 1. A gate with link 0 has no
    // plate and opens for good on its trigger. A wolf's is the index of its cave among the props.
    int32_t link;
    Facing facing; // the way a cart rolls
    int32_t rest;  // steps until a wolf or a cart comes again; 0 for never
} Placement;

// A line of advice, shown once to every player.
typedef struct {
    Trigger trigger;
    int32_t steps; // for how long, unless the next one comes first
    char text[PROMPT_CAPACITY];
} Prompt;

typedef enum {
    THING_WAITING, // for its trigger, or between outings: a wolf in its cave, a cart off the field
    THING_IDLE,    // a shut gate, a free plate, a standing bramble, a wolf that stands and watches
    THING_ACTIVE,  // a gate that lets animals by, a pressed plate, a rolling cart, a stalking wolf
    THING_GONE,    // a flattened bramble, or a wolf or cart that will not be back
    WOLF_HOWLING,
    WOLF_POUNCING,
    WOLF_DRAGGING, // it backs toward its cave, facing the sheep
    WOLF_FLEEING,  // its nerve has broken
    WOLF_ENTERING, // from the doorstep to its lair: too late to save a sheep that it has
    WOLF_LEAVING,  // the other way
    THING_STATES,
} ThingState;

typedef struct {
    int16_t x, y; // the top left of its picture, in pixels; a cart's may be off the field
    uint8_t state, facing;
    uint8_t amount; // its hit points, or for a gate how far it is open, up to GATE_SWING
    uint8_t hits;   // barks that have struck it
    uint8_t calls;  // howls
    int16_t sheep;  // the id of the one that a wolf holds, or NO_SHEEP
} ThingSprite;

// Whether dogs and sheep must go round a thing in this state.
static inline bool thing_blocks(KindId kind, ThingState state) {
    return kind_is(kind, KIND_COLLIDABLE) && state <= THING_IDLE;
}

// Whether barks wear down the hit points of a thing in this state.
static inline bool thing_heeds_barks(ThingState state) {
    return state != THING_WAITING && state != THING_GONE && state < WOLF_FLEEING;
}

static inline uint8_t thing_event_after(uint8_t count) {
    return (uint8_t)((count + 1) % THING_EVENT_WRAP);
}

// Whether a thing in this state is drawn.
static inline bool thing_shows(KindId kind, ThingState state) {
    return kind_is(kind, KIND_VISIBLE) || (state != THING_WAITING && state != THING_GONE);
}
