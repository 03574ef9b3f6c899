#include "base/print_json.h"

#include <stdio.h>

ExitStatus print_json(json_t *value) {
    json_dumpf(value, stdout, JSON_REAL_PRECISION(10));
    json_decref(value);
    putchar('\n');
    return finish_output();
}

ExitStatus finish_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("cannot write the result");
        return STATUS_FAILED;
    }
    return STATUS_DONE;
}
