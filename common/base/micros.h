// Time as the server and its clients are told it: microseconds from any fixed moment.
#pragma once

#include <stdint.h>

typedef int64_t Micros;

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
