#include <stdio.h>

#include "replay/replay_file.h"
#include "replay/rerun.h"

typedef struct {
    Replay *replay;
    bool unreadable;
} Check;

static bool same_dog(DogSprite a, DogSprite b) {
    return a.x == b.x && a.y == b.y && a.facing == b.facing && a.gait == b.gait &&
           a.barks == b.barks && a.bumps == b.bumps && a.bark_heading == b.bark_heading;
}

static bool same_sheep(SheepSprite a, SheepSprite b) {
    return a.x == b.x && a.y == b.y && a.look == b.look;
}

static bool differs_in(Problem *problem, int32_t tick, const char *kind, int32_t index) {
    char what[32];
    snprintf(what, sizeof what, "%s %d", kind, index);
    return rerun_differs(problem, tick, what);
}

static bool compare_frame(void *context, int32_t step, const Frame *played, Problem *problem) {
    Check *check = context;
    const int32_t tick = step * TICKS_PER_STEP;
    const Frame *kept = replay_frame(check->replay, step, problem);
    if (kept == NULL) {
        check->unreadable = true;
        return false;
    }
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const bool present = dog_set_has(played->present, k);
        if (present != dog_set_has(kept->present, k) ||
            (present && !same_dog(played->dogs[k], kept->dogs[k]))) {
            return differs_in(problem, tick, "dog", k);
        }
    }
    for (int32_t id = 0; id < played->sheep_count; id++) {
        if (!same_sheep(played->sheep[id], kept->sheep[id])) {
            return differs_in(problem, tick, "sheep", id);
        }
    }
    return played->penned == kept->penned || rerun_differs(problem, tick, "the count in the fold");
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
