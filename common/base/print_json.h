// Results for scripts to read.
#pragma once

#include <jansson.h>

#include "base/options.h"

// Prints a value on one line of standard output, and frees it.
ExitStatus print_json(json_t *value);

// STATUS_DONE, unless something that was printed could not be written.
ExitStatus finish_output(void);
