// An input that begins like a replay is tried as a file. Checksums keep the fuzzer from getting far
// that way, so any other is split at each "|||" and tried as the insides of the sections.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "fuzz.h"
#include "replay/replay_file.h"
#include "replay/sections.h"

enum { DIVIDER_SIZE = 3, MOST_SHEEP_STEPS = 100000 };

static void write_sections(FILE *file, const uint8_t *data, size_t size) {
    Problem problem;
    sections_write_start(file, &problem);
    size_t start = 0;
    for (size_t at = 0; at + DIVIDER_SIZE <= size; at++) {
        if (at >= start && memcmp(data + at, "|||", DIVIDER_SIZE) == 0) {
            section_write(file, (Bytes){data + start, at - start}, &problem);
            start = at + DIVIDER_SIZE;
        }
    }
    section_write(file, (Bytes){data + start, size - start}, &problem);
}

static void watch_and_verify(const char *path) {
    Problem problem;
    Replay *replay = replay_open(path, &problem);
    if (replay == NULL) {
        return;
    }
    const ReplayInfo *info = replay_info(replay);
    replay_frame(replay, info->last_step, &problem);
    replay_frame(replay, 0, &problem);
    if ((int64_t)info->last_step * info->level.sheep_count < MOST_SHEEP_STEPS) {
        replay_verify(path, &problem);
    }
    replay_close(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Path path = path_format("/tmp/replay_fuzz.XXXXXX");
    FILE *file = fdopen(mkstemp(path.text), "wb");
    if (size > 0 && data[0] == 'S') {
        fwrite(data, 1, size, file);
    } else {
        write_sections(file, data, size);
    }
    fclose(file);
    watch_and_verify(path.text);
    unlink(path.text);
    return 0;
}
