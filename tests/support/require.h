// For what a test or a benchmark cannot go on without.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "base/problem.h"

static inline void require(bool done, const Problem *problem) {
    if (!done) {
        fprintf(stderr, "%s\n", problem->text);
        exit(EXIT_FAILURE);
    }
}
