// The sign that opens a round: its name, its task, and the wait until it begins.
#include <math.h>
#include <stdio.h>

#include "hud/parts.h"
#include "hud/wording.h"
#include "ui/skins.h"

enum { GO_SHOWN = 700 * MILLISECOND, WIDEST_TITLE = 270, SIGN_HEIGHT = 78, DIAL_WIDTH = 76 };

static Micros time_to_go(const Scene *scene) {
    return max64(max64(-scene->elapsed, scene->resumes_in), 0);
}

int32_t countdown_number(const Scene *scene) {
    return (int32_t)((time_to_go(scene) + SECOND - 1) / SECOND);
}

// A wait that is over in a moment is not worth a number.
static void draw_dial(const Overlay *overlay, Area dial, bool waiting, bool counted,
                      float opacity) {
    const Area face = draw_skin(overlay->canvas, dial, SKIN_GOLD_BUTTON, opacity);
    const int32_t number = counted ? countdown_number(overlay->scene) : 0;
    const Words count = number > 0 ? count_words(number) : (Words){"Go!"};
    draw_text(overlay->canvas, waiting ? "Move to begin" : count.text, area_inset(face, 4, 0),
              (TextStyle){waiting ? TEXT_BODY : TEXT_HEADING, faded(INK, opacity),
                          .align = ALIGN_CENTRE});
}

void draw_countdown(Overlay *overlay, bool waiting, bool counted) {
    const Canvas *canvas = overlay->canvas;
    const Scene *scene = overlay->scene;
    const Micros since_go = waiting || time_to_go(scene) > 0 ? 0 : scene->elapsed;
    const bool brief_resume = !counted && scene->elapsed >= GO_SHOWN;
    if (!waiting && (scene->paused || since_go >= GO_SHOWN || brief_resume)) {
        return;
    }
    const float opacity = fminf(seconds_of(GO_SHOWN - since_go) * 4, 1);
    char task[80];
    snprintf(task, sizeof task, "Bring %s sheep to the fold",
             count_words(scene->level.sheep_count - scene->penned - scene->lost).text);
    const float width =
        fmaxf(text_extent(canvas, scene->level.title, TEXT_HEADING, WIDEST_TITLE, 0).x,
              text_extent(canvas, task, TEXT_BODY, WIDEST_TITLE, 0).x) +
        DIAL_WIDTH + 4 * GAP;
    const Area sign = {(canvas->whole.w - width) / 2, HUD_MARGIN + PLATE_HEIGHT + GAP, width,
                       SIGN_HEIGHT};
    overlay_claim(overlay, sign);
    Area rest = area_inset(draw_skin(canvas, sign, SKIN_PLANK, opacity), 8, 7);
    draw_dial(overlay, cut_left(&rest, DIAL_WIDTH, GAP), waiting, counted, opacity);
    draw_text(canvas, scene->level.title, cut_top(&rest, 34, 0),
              (TextStyle){TEXT_HEADING, faded(CREAM, opacity), .shadow = true});
    draw_text(canvas, task, rest, (TextStyle){TEXT_BODY, faded(CREAM, opacity), .shadow = true});
}
