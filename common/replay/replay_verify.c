#include <stdio.h>

#include "replay/frame_changes.h"
#include "replay/replay_file.h"
#include "replay/rerun.h"

typedef struct {
    Replay *replay;
    bool unreadable;
} Check;

static bool same_sheep(SheepSprite a, SheepSprite b) {
    return a.x == b.x && a.y == b.y && a.look == b.look;
}

static bool compare_frame(void *context, int32_t step, const Frame *played, Problem *problem) {
    Check *check = context;
    const int32_t tick = step * TICKS_PER_STEP;
    const Frame *kept = replay_frame(check->replay, step, problem);
    if (kept == NULL) {
        check->unreadable = true;
        return false;
    }
    if (frame_has_changes(kept, played, &replay_info(check->replay)->level)) {
        return rerun_differs(problem, tick, "a dog, a thing or a count");
    }
    for (int32_t id = 0; id < played->sheep_count; id++) {
        if (!same_sheep(played->sheep[id], kept->sheep[id])) {
            char what[32];
            snprintf(what, sizeof what, "sheep %d", id);
            return rerun_differs(problem, tick, what);
        }
    }
    return true;
}

bool replay_verify(const char *path, Problem *problem) {
    Check check = {replay_open(path, problem), false};
    if (check.replay == NULL) {
        return false;
    }
    const ReplayInfo *info = replay_info(check.replay);
    const bool same = rerun(&info->level, &info->recording, compare_frame, &check, problem);
    if (!same && !check.unreadable) {
        if (info->rules_version != RULES_VERSION) {
            problem_locate(problem,
                           "it was made under rules version %d and these are version %d, so it "
                           "can only be watched",
                           info->rules_version, RULES_VERSION);
        }
        problem_locate(problem, "%s", path);
    }
    replay_close(check.replay);
    return same;
}
