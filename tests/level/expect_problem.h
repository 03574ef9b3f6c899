// The assertion that every test of a refusal makes.
#pragma once

#include <string.h>

#include "base/problem.h"
#include "support/check.h"

static inline void expect_problem(bool succeeded, const Problem *problem, const char *words) {
    if (succeeded || strstr(problem->text, words) == NULL) {
        fail_msg("expected \"%s\", got \"%s\"", words, succeeded ? "success" : problem->text);
    }
}
