#include "hud/medal.h"

#include "hud/wording.h"
#include "protocol/message.h"
#include "ui/theme.h"

Medal medal_within_reach(const Scene *scene) {
    const int64_t steps = max64(scene->elapsed * STEPS_PER_SECOND / SECOND, 1);
    return scene->phase == PHASE_LOST ? MEDAL_NONE : level_medal(&scene->level, (int32_t)steps);
}

const char *medal_word(Medal medal) {
    static const char *const words[MEDAL_COUNT] = {"None", "Bronze", "Silver", "Gold"};
    return words[medal];
}

void lay_out_medals(Form *form, Area row, const Level *level, Medal held) {
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const int32_t steps = level->medal_steps[medal];
        Area cell = area_column(row, (int32_t)(medal - MEDAL_BRONZE), MEDAL_GOLD, 6);
        form_add(form, (Widget){.kind = WIDGET_WELL, .area = cell});
        cell = area_centred(cell, SDL_min(cell.w - 8, 92), cell.h);
        form_icon(form, cut_left(&cell, 26, 4), medal_icon(medal));
        const Area tick = cut_right(&cell, 14, 0);
        if (held >= medal) {
            form_icon(form, tick, ICON_TICK);
        }
        form_label(form, cell,
                   form_text(form, "%s", steps > 0 ? clock_words(steps * STEP_TIME).text : "-"),
                   (TextStyle){TEXT_BODY, .colour = held >= medal ? MOSS : INK});
    }
}
