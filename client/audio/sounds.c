#include "audio/sounds.h"

const BusLimits bus_limits[BUS_COUNT] = {
    [BUS_OWN_BARK] = {.channels = 12, .crowding = 0.1F},
    [BUS_DOGS] = {.channels = 6, .gap = 30 * MILLISECOND, .crowding = 0.5F},
    [BUS_FLOCK] = {.channels = 6, .gap = 110 * MILLISECOND, .crowding = 2.5F},
    [BUS_FOLD] = {.channels = 8, .gap = 120 * MILLISECOND, .crowding = 0.6F},
    [BUS_NATURE] = {.channels = 10},
    [BUS_MURMUR] = {.channels = 12},
    [BUS_MENU] = {.channels = 8},
    [BUS_FANFARE] = {.channels = 2},
};

const SoundSpec sound_specs[SOUND_COUNT] = {
    [SOUND_OWN_BARK] = {"bark", 6, BUS_OWN_BARK, 1.3F},
    [SOUND_BARK] = {"bark", 6, BUS_DOGS, 1.1F},
    [SOUND_BUMP] = {"bump", 1, BUS_DOGS, 0.6F},
    [SOUND_BLEAT] = {"bleat", 8, BUS_FLOCK, 0.8F},
    [SOUND_CHIME] = {"chime", 1, BUS_FOLD, 0.6F},
    [SOUND_WIN] = {"win", 1, BUS_FANFARE, 1.1F},
    [SOUND_RECORD] = {"record", 1, BUS_FANFARE, 1.1F},
    [SOUND_WIND] = {"wind", 1, BUS_NATURE, 0.1F},
    [SOUND_BIRD] = {"bird", 4, BUS_NATURE, 0.11F},
    [SOUND_MURMUR] = {"murmur", 1, BUS_MURMUR, 0.28F},
    [SOUND_MOVE] = {"move", 1, BUS_MENU, 0.4F},
    [SOUND_CHOOSE] = {"choose", 1, BUS_MENU, 0.6F},
    [SOUND_BACK] = {"back", 1, BUS_MENU, 0.6F},
    [SOUND_COUNT_DOWN] = {"count", 1, BUS_MENU, 0.7F},
    [SOUND_GO] = {"go", 1, BUS_MENU, 0.7F},
    [SOUND_CHAT] = {"chat", 1, BUS_MENU, 0.45F},
};
