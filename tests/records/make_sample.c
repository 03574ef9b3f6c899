// make-sample LEVEL FOLDER writes a data folder for samples_test.c to open: a database with one of
// everything, a replay, and frames.txt, which sums up that round as it was seen live.
#include <inttypes.h>
#include <stdio.h>

#include "base/draft.h"
#include "base/files.h"
#include "records/records.h"
#include "replay/take.h"

enum { SEED = 6, LAST_STEP = 30 * STEPS_PER_SECOND };

static uint64_t play(Take *take) {
    take_add_dog(take, 3, "Éowyn 羊", true);
    uint64_t sum = frame_sum(&take->frame, &take->level);
    for (int32_t step = 0; step < LAST_STEP; step++) {
        take_step(take);
        sum += frame_sum(&take->frame, &take->level);
    }
    take_finish(take, LAST_STEP);
    return sum;
}

static bool fill(Records *records, const Take *take, Problem *problem) {
    Placing placing;
    return records_add_round(records, "sample", &take->level, &take->recording, &placing,
                             problem) &&
           records_keep_replay(records, placing.round, &take->level, &take->recording,
                               DEFAULT_REPLAY_BUDGET, NULL, problem) &&
           records_note_win(records, "sample", (PersonalBest){42 * SECOND, MEDAL_SILVER},
                            problem) &&
           records_ban(records, &(Ban){BAN_IDENTITY, .key = {1, [31] = 2}, .name = "Rex"},
                       problem) &&
           records_ban(records, &(Ban){BAN_ADDRESS, .host = 0x7F00007F}, problem);
}

int main(int argc, char **argv) {
    if (argc != 3 || os_exists(argv[2])) {
        fputs("Usage: make-sample LEVEL NEW-FOLDER\n", stderr);
        return 2;
    }
    Take *take = take_start(argv[1], 2, SEED);
    char sum[24];
    const size_t length = (size_t)snprintf(sum, sizeof sum, "%" PRIx64 "\n", play(take));
    Problem problem;
    Records *records = records_open(argv[2], &problem);
    const bool made =
        records != NULL && fill(records, take, &problem) &&
        file_create(path_format("%s/frames.txt", argv[2]).text, sum, length, &problem);
    if (!made) {
        fprintf(stderr, "%s\n", problem.text);
    }
    records_close(records);
    take_destroy(take);
    return made ? 0 : 1;
}
