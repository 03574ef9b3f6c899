// A recording's log is a run of entries. Each begins with a byte that holds its kind in the high
// half and a number in the low half. Inputs hold until changed.
#pragma once

#include "sim/input.h"

typedef enum {
    ENTRY_PLAY,    // play this many ticks, and one more
    ENTRY_HEADING, // this dog's heading is the next byte
    ENTRY_MANNER,  // the rest of this dog's input is the next byte
    ENTRY_ADD,     // this dog comes
    ENTRY_REMOVE,  // this dog goes
    ENTRY_HASH,    // the world's hash is the next eight bytes, lowest first
    ENTRY_KINDS,
} EntryKind;

enum { ENTRY_NUMBER = 0x0F, HASH_SIZE = 8 };
enum { MANNER_EFFORT = 0x07, MANNER_SPRINT = 0x08, MANNER_CREEP = 0x10, MANNER_BARK = 0x20 };

static inline uint8_t input_manner(DogInput input) {
    return (uint8_t)(input.effort | input.sprint * MANNER_SPRINT | input.creep * MANNER_CREEP |
                     input.bark * MANNER_BARK);
}

static inline DogInput input_in_manner(uint8_t heading, uint8_t manner) {
    return (DogInput){.heading = heading,
                      .effort = manner & MANNER_EFFORT,
                      .sprint = (manner & MANNER_SPRINT) != 0,
                      .creep = (manner & MANNER_CREEP) != 0,
                      .bark = (manner & MANNER_BARK) != 0};
}
