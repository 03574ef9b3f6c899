// A level as the server sends it: MessagePack values, compressed with zstd.
#pragma once

#include "base/problem.h"
#include "protocol/packing.h"
#include "sim/level.h"

// Release the bytes with free().
uint8_t *level_pack(const Level *level, size_t *size);

// Checks it as closely as a map file. On success the caller releases the level.
bool level_unpack(Bytes packed, Level *level, Problem *problem);
