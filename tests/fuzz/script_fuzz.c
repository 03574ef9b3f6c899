#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz.h"
#include "script/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = allocate(size + 1, 1);
    memcpy(text, data, size);
    Script script;
    Problem problem;
    if (script_parse(text, &script, &problem)) {
        for (int32_t dog = 0; dog < script.dog_count; dog++) {
            script_input(&script, dog, 0);
            script_input(&script, dog, script.step_count * TICKS_PER_STEP - 1);
        }
        script_release(&script);
    }
    free(text);
    return 0;
}
