// Saves a track as Ogg Vorbis.
#pragma once

#include "base/problem.h"
#include "track.h"

// One channel keeps only the left. `quality` is from 0 to 1. The same track gives the same bytes.
bool ogg_file_write(const char *path, const Track *track, int32_t channels, float quality,
                    Problem *problem);
