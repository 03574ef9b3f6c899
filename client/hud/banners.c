// What is said as a round begins: the countdown, the task and the controls.
#include <math.h>
#include <stdio.h>

#include "hud/parts.h"
#include "hud/wording.h"
#include "ui/widgets.h"

enum {
    GO_SHOWN = 700 * MILLISECOND,
    TASK_SHOWN = 2500 * MILLISECOND, // when there was no countdown to read it in
    HINTS_SHOWN = 9 * SECOND,
    BANNER_WIDTH = 350,
    BANNER_HEIGHT = 84,
    HINT_GAP = 4,
    HINT_PADDING = 8,
};

static Micros time_to_go(const Scene *scene) {
    return max64(max64(-scene->elapsed, scene->resumes_in), 0);
}

int32_t countdown_number(const Scene *scene) {
    return (int32_t)((time_to_go(scene) + SECOND - 1) / SECOND);
}

void draw_countdown(Overlay *overlay, bool counted_down) {
    const Canvas *canvas = overlay->canvas;
    const Scene *scene = overlay->scene;
    const bool counting = time_to_go(scene) > 0;
    const Micros time = counting ? -time_to_go(scene) : scene->elapsed;
    // On a small field it would hide sheep while the clock runs.
    const Micros shown = counted_down || overlay_sees_whole_field(overlay) ? GO_SHOWN : TASK_SHOWN;
    if (scene->paused || time >= shown) {
        return;
    }
    const float opacity = fminf(seconds_of(shown - time) * 4, 1);
    const Area plate = {(canvas->whole.w - BANNER_WIDTH) / 2, HUD_MARGIN + PLATE_HEIGHT + GAP,
                        BANNER_WIDTH, BANNER_HEIGHT};
    overlay_plate(overlay, plate, opacity);

    Area rest = area_inset(plate, GAP, GAP);
    const Area dial = cut_left(&rest, rest.h, 16);
    const float beat = seconds_of(counting ? (time % SECOND + SECOND) % SECOND : time);
    const float swell = 10 * fmaxf(1 - beat * 5, 0);
    draw_dot(canvas, area_middle(dial), dial.w + swell, faded(GOLD, opacity));
    const Words left = count_words(countdown_number(scene));
    draw_text(canvas, counting ? left.text : "Go!", dial,
              (TextStyle){counting ? 36 : 23, faded(INK, opacity), .align = ALIGN_CENTRE});

    char task[80];
    snprintf(task, sizeof task, "Bring %s sheep to the fold",
             count_words(scene->level.sheep_count - scene->penned - scene->lost).text);
    draw_text(canvas, scene->level.title, cut_top(&rest, 36, 0),
              (TextStyle){23, .colour = faded(CREAM, opacity)});
    draw_text(canvas, task, rest, (TextStyle){14, .colour = faded(OAT, opacity)});
}

// Only those that do something in this round.
static size_t list_hints(const Scene *scene, bool shared, Action actions[ACTION_COUNT]) {
    size_t count = 0;
    actions[count++] = ACTION_UP;
    actions[count++] = ACTION_BARK;
    if (scene->level.rules != RULES_CLASSIC) {
        actions[count++] = ACTION_SPRINT;
        actions[count++] = ACTION_CREEP;
    }
    if (shared) {
        actions[count++] = ACTION_MARK;
        actions[count++] = ACTION_CHAT;
    } else if (scene->level.needs_partner) {
        actions[count++] = ACTION_PARTNER;
    }
    return count;
}

// Down the left side, which leaves the foot of the window to the level's prompts.
void draw_hints(Overlay *overlay, const HudFacts *facts, Micros since_arrival) {
    if (since_arrival >= HINTS_SHOWN) {
        return;
    }
    const Canvas *canvas = overlay->canvas;
    Action actions[ACTION_COUNT];
    Words keys[ACTION_COUNT];
    const size_t count = list_hints(overlay->scene, facts->shared, actions);
    float keys_width = 0;
    float names_width = 0;
    for (size_t i = 0; i < count; i++) {
        keys[i] = control_words(facts->bindings, actions[i], facts->device);
        keys_width = fmaxf(keys_width, key_cap_width(canvas, keys[i].text));
        names_width =
            fmaxf(names_width, text_extent(canvas, action_name(actions[i]), TEXT_SMALL, 100, 0).x);
    }
    Area plate = {HUD_MARGIN, HUD_MARGIN + PLATE_HEIGHT + GAP,
                  keys_width + names_width + 4 * HINT_PADDING,
                  (float)count * (KEY_CAP_HEIGHT + HINT_GAP) - HINT_GAP + 2 * HINT_PADDING};
    if (!overlay_slide_clear(overlay, &plate, HINT_GAP)) {
        return;
    }
    const float opacity = fminf(seconds_of(HINTS_SHOWN - since_arrival) * 2, 1);
    overlay_plate(overlay, plate, opacity);
    Area rest = area_inset(plate, HINT_PADDING, HINT_PADDING);
    for (size_t i = 0; i < count; i++) {
        Area row = cut_top(&rest, KEY_CAP_HEIGHT, HINT_GAP);
        draw_key_cap(canvas, cut_left(&row, keys_width, HINT_PADDING), keys[i].text, opacity);
        draw_text(canvas, action_name(actions[i]), row,
                  (TextStyle){TEXT_SMALL, .colour = faded(CREAM, opacity)});
    }
}
