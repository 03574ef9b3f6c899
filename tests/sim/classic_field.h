// The original game's field, for tests to play on.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/field.h"

// With this many sheep, and grass added to its right and below up to this size.
static inline Field *classic_field(int32_t sheep, int32_t width, int32_t height) {
    Level level = require_level("classic");
    if (width > level.width || height > level.height) {
        uint8_t *ground = allocate((size_t)width * (size_t)height, 1);
        for (int32_t row = 0; row < level.height - 1; row++) {
            memcpy(&ground[row * width], &level.ground[row * level.width], (size_t)level.width - 1);
        }
        free(level.ground);
        level.ground = ground;
        level.width = width;
        level.height = height;
    }
    level.sheep_count = sheep;
    return field_create(level);
}
