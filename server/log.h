// The server's log: one plain line for each event.
#pragma once

#include <stdio.h>

// Does nothing if `log` is NULL. Text from players must have been through text_clean.
__attribute__((format(printf, 2, 3))) void log_line(FILE *log, const char *format, ...);
