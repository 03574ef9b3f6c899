// Why something failed, in words for the person who has to put it right.
#pragma once

#include <stdbool.h>

typedef struct {
    char text[512];
} Problem;

__attribute__((format(printf, 2, 3))) void problem_set(Problem *problem, const char *format, ...);

// Puts where it happened in front: "meadow.tmj: " + what was there.
__attribute__((format(printf, 2, 3))) void problem_locate(Problem *problem, const char *format,
                                                          ...);

// Sets the problem and is false, for `return FAIL(problem, ...)`.
#define FAIL(problem, ...) (problem_set(problem, __VA_ARGS__), false)
