#include "server/log.h"

#include <stdarg.h>

#include "base/os.h"

void log_line(FILE *log, const char *format, ...) {
    if (log == NULL) {
        return;
    }
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(log, "%s %s\n", os_timestamp().text, line);
    fflush(log);
}
