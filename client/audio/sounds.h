// Every sound effect: its files, how loud it is and which others it competes with.
#pragma once

#include <stdint.h>

#include "base/micros.h"

// Each bus has mixer channels of its own, so no number of sheep can silence a dog.
typedef enum {
    BUS_OWN_BARK,
    BUS_DOGS,
    BUS_FLOCK,
    BUS_FOLD,
    BUS_WOLVES,
    BUS_FARM,
    BUS_FEET,
    BUS_CART,
    BUS_NEWS,
    BUS_NATURE,
    BUS_MURMUR,
    BUS_MENU,
    BUS_FANFARE,
    BUS_COUNT,
} Bus;

typedef struct {
    Micros gap; // the least time between two starts
    int32_t channels;
    float crowding; // how much each sound under way softens the next: 1 keeps their sum level
} BusLimits;

typedef enum {
    SOUND_OWN_BARK,
    SOUND_BARK,
    SOUND_BUMP,
    SOUND_BLEAT,
    SOUND_CHIME,
    SOUND_WIN,
    SOUND_RECORD,
    SOUND_LOST,
    SOUND_HOWL,
    SOUND_GROWL,
    SOUND_YELP,
    SOUND_WHIMPER,
    SOUND_OPEN,
    SOUND_SHUT,
    SOUND_PLATE,
    SOUND_BRAMBLE,
    SOUND_CART,
    SOUND_SPLASH,
    SOUND_SQUELCH,
    SOUND_BELL,
    SOUND_DAZE,
    SOUND_TAKEN,
    SOUND_HERE,
    SOUND_ORDER,
    SOUND_CRICKET,
    SOUND_OWL,
    SOUND_WIND,
    SOUND_RAIN,
    SOUND_BIRD,
    SOUND_MURMUR,
    SOUND_HOOVES,
    SOUND_MOVE,
    SOUND_CHOOSE,
    SOUND_BACK,
    SOUND_COUNT_DOWN,
    SOUND_GO,
    SOUND_CHAT,
    SOUND_COUNT,
} Sound;

enum { MAX_TAKES = 8 };

typedef struct {
    const char *name; // its files are sounds/NAME1.ogg, NAME2.ogg and so on
    int32_t takes;
    Bus bus;
    float gain;
} SoundSpec;

extern const BusLimits bus_limits[BUS_COUNT];
extern const SoundSpec sound_specs[SOUND_COUNT];
