// What is said as a round begins: the countdown, the task and the controls.
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "hud/hud.h"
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

int32_t countdown_number(const Scene *scene) {
    return (int32_t)max64((SECOND - 1 - scene->elapsed) / SECOND, 0);
}

void draw_countdown(Overlay *overlay) {
    const Canvas *canvas = overlay->canvas;
    const Scene *scene = overlay->scene;
    if (scene->phase == PHASE_WON || scene->elapsed >= GO_SHOWN) {
        return;
    }
    const float opacity = fminf(seconds_of(GO_SHOWN - scene->elapsed) * 4, 1);
    const Area plate = {(canvas->whole.w - BANNER_WIDTH) / 2, HUD_MARGIN + PLATE_HEIGHT + GAP,
                        BANNER_WIDTH, BANNER_HEIGHT};
    overlay_plate(overlay, plate, opacity);

    Area rest = area_inset(plate, GAP, GAP);
    const Area dial = cut_left(&rest, rest.h, 16);
    const float beat = seconds_of((scene->elapsed % SECOND + SECOND) % SECOND);
    const float swell = 10 * fmaxf(1 - beat * 5, 0);
    draw_dot(canvas, area_middle(dial), dial.w + swell, faded(GOLD, opacity));
    const bool counting = scene->elapsed < 0;
    const Words left = count_words(countdown_number(scene));
    draw_text(canvas, counting ? left.text : "Go!", dial,
              (TextStyle){counting ? 36 : 23, faded(INK, opacity), .align = ALIGN_CENTRE});

    char task[64];
    snprintf(task, sizeof task, "Bring %s sheep to the fold",
             count_words(scene->level.sheep_count).text);
    draw_text(canvas, scene->level.title, cut_top(&rest, 36, 0),
              (TextStyle){23, .colour = faded(CREAM, opacity)});
    draw_text(canvas, task, rest, (TextStyle){14, .colour = faded(OAT, opacity)});
}

static float name_width(const Canvas *canvas, Action action) {
    return text_extent(canvas, action_name(action), TEXT_SMALL, 100, 0).x;
}

void draw_hints(Overlay *overlay, const Bindings *bindings, Device device, Micros since_arrival) {
    static const Action actions[] = {ACTION_UP, ACTION_BARK, ACTION_SPRINT, ACTION_CREEP};
    if (since_arrival >= HINTS_SHOWN) {
        return;
    }
    const Canvas *canvas = overlay->canvas;
    const float opacity = fminf(seconds_of(HINTS_SHOWN - since_arrival) * 2, 1);
    const size_t count = overlay->scene->level.rules == RULES_CLASSIC ? 2 : COUNT_OF(actions);
    float width = 4;
    for (size_t i = 0; i < count; i++) {
        width += key_cap_width(canvas, control_words(bindings, actions[i], device).text) + 8 +
                 name_width(canvas, actions[i]) + HINT_GAP;
    }
    Area bounds = overlay_bounds(overlay);
    const Area plate = area_centred(cut_bottom(&bounds, PLATE_HEIGHT, 0), width, PLATE_HEIGHT);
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
