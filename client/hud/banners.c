// What is said as a round begins: the countdown, the task and the controls.
#include <math.h>
#include <stdio.h>

#include "hud/parts.h"
#include "hud/wording.h"
#include "ui/widgets.h"

enum {
    GO_SHOWN = 700 * MILLISECOND,
    HINTS_SHOWN = 9 * SECOND,
    BANNER_WIDTH = 350,
    BANNER_HEIGHT = 84,
    HINT_GAP = 20,
};

static Micros time_to_go(const Scene *scene) {
    return max64(max64(-scene->elapsed, scene->resumes_in), 0);
}

int32_t countdown_number(const Scene *scene) {
    return (int32_t)((time_to_go(scene) + SECOND - 1) / SECOND);
}

void draw_countdown(Overlay *overlay) {
    const Canvas *canvas = overlay->canvas;
    const Scene *scene = overlay->scene;
    const bool counting = time_to_go(scene) > 0;
    const Micros time = counting ? -time_to_go(scene) : scene->elapsed;
    if (scene->paused || time >= GO_SHOWN) {
        return;
    }
    const float opacity = fminf(seconds_of(GO_SHOWN - time) * 4, 1);
    const Area plate = {(canvas->whole.w - BANNER_WIDTH) / 2, HUD_MARGIN + PLATE_HEIGHT + GAP,
                        BANNER_WIDTH, BANNER_HEIGHT};
    overlay_plate(overlay, plate, opacity);

    Area rest = area_inset(plate, GAP, GAP);
    const Area dial = cut_left(&rest, rest.h, 16);
    const float beat = seconds_of((time % SECOND + SECOND) % SECOND);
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

static float name_width(const Canvas *canvas, Action action) {
    return text_extent(canvas, action_name(action), TEXT_SMALL, 100, 0).x;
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

void draw_hints(Overlay *overlay, const HudFacts *facts, Micros since_arrival) {
    const Bindings *bindings = facts->bindings;
    const Device device = facts->device;
    if (since_arrival >= HINTS_SHOWN) {
        return;
    }
    const Canvas *canvas = overlay->canvas;
    const float opacity = fminf(seconds_of(HINTS_SHOWN - since_arrival) * 2, 1);
    Action actions[ACTION_COUNT];
    const size_t wanted = list_hints(overlay->scene, facts->shared, actions);
    Area bounds = overlay_bounds(overlay);
    float width = 4;
    size_t count = 0;
    for (; count < wanted; count++) {
        const float more =
            key_cap_width(canvas, control_words(bindings, actions[count], device).text) + 8 +
            name_width(canvas, actions[count]) + HINT_GAP;
        if (width + more > bounds.w) {
            break;
        }
        width += more;
    }
    const Area plate = area_centred(cut_bottom(&bounds, PLATE_HEIGHT, 0), width, PLATE_HEIGHT);
    if (!overlay_is_free(overlay, plate)) {
        return;
    }
    overlay_plate(overlay, plate, opacity);
    Area rest = area_centred(plate, width - 18, KEY_CAP_HEIGHT);
    for (size_t i = 0; i < count; i++) {
        const Words key = control_words(bindings, actions[i], device);
        draw_key_cap(canvas, cut_left(&rest, key_cap_width(canvas, key.text), 8), key.text,
                     opacity);
        draw_text(canvas, action_name(actions[i]),
                  cut_left(&rest, name_width(canvas, actions[i]), HINT_GAP),
                  (TextStyle){TEXT_SMALL, .colour = faded(CREAM, opacity)});
    }
}
