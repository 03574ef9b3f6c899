#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>

void problem_set(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
}

void problem_locate(Problem *problem, const char *format, ...) {
    const Problem cause = *problem;
    Problem place;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    problem_set(problem, "%s: %s", place.text, cause.text);
}
