// A level as it is sent and stored: a format version and MessagePack values, compressed with zstd.
#pragma once

#include "base/problem.h"
#include "protocol/packing.h"
#include "sim/level.h"

// Tells levels apart by what they hold, whatever they are called.
typedef struct {
    uint8_t bytes[16];
} LevelDigest;

LevelDigest level_digest(const Level *level);

// Release the bytes with free().
uint8_t *level_pack(const Level *level, size_t *size);

// Checks it as closely as a map file. On success the caller releases the level.
bool level_unpack(Bytes packed, Level *level, Problem *problem);
