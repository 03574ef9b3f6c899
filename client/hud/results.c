// The panel that follows a win.
#include <math.h>
#include <stdio.h>

#include "hud/parts.h"
#include "hud/wording.h"
#include "ui/widgets.h"

// The last sheep gets a moment of its own before the panel comes up.
enum { RESULTS_DELAY = 700 * MILLISECOND, RESULTS_WIDTH = 380, RESULTS_HEIGHT = 286 };

static void draw_team(const Overlay *overlay, Area row) {
    int32_t dogs[MAX_DOGS];
    int32_t count = 0;
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        if (overlay->scene->dogs[dog].present) {
            dogs[count++] = dog;
        }
    }
    const Area line = area_centred(row, fminf(row.w, row.h * (float)count), row.h);
    const Figure sitting = {.facing = FACING_DOWN, .gait = GAIT_REST, .stride = -1};
    for (int32_t i = 0; i < count; i++) {
        const Area place = area_column(line, i, count, 0);
        field_view_draw_dog(
            overlay->view, dogs[i], &sitting,
            canvas_sprite_square(overlay->canvas, area_centred(place, place.w, place.w)));
    }
}

static void draw_standing(const Overlay *overlay, Area row) {
    const Scene *scene = overlay->scene;
    char text[96];
    if (scene->best == 0) {
        snprintf(text, sizeof text, "The time to beat");
    } else if (scene->record) {
        snprintf(text, sizeof text, "New record! Was %s", exact_time_words(scene->best).text);
    } else {
        snprintf(text, sizeof text, "Best %s", exact_time_words(scene->best).text);
    }
    if (scene->record) {
        const float width = text_extent(overlay->canvas, text, TEXT_BODY, row.w, 0).x + 36;
        draw_rounded(overlay->canvas, area_centred(row, width, row.h), row.h, GOLD);
    }
    draw_text(overlay->canvas, text, row,
              (TextStyle){TEXT_BODY, scene->record ? INK : FADED_INK, .align = ALIGN_CENTRE});
}

void draw_results(Overlay *overlay, Micros since_win) {
    const Canvas *canvas = overlay->canvas;
    const Scene *scene = overlay->scene;
    if (scene->phase != PHASE_WON || since_win < RESULTS_DELAY) {
        return;
    }
    const float to_rise = fmaxf(1 - seconds_of(since_win - RESULTS_DELAY) * 2.5F, 0);
    const Area panel = area_moved(area_centred(canvas->whole, RESULTS_WIDTH, RESULTS_HEIGHT), 0,
                                  canvas->whole.h * to_rise * to_rise * to_rise);
    overlay_claim(overlay, panel);
    draw_panel(canvas, panel);
    Area rest = area_inset(panel, PANEL_PADDING, 20);
    draw_text(canvas, "All safely home", cut_top(&rest, 42, 2),
              (TextStyle){TEXT_HEADING, INK, .align = ALIGN_CENTRE});
    draw_team(overlay, cut_top(&rest, 48, 2));
    draw_digits(canvas, exact_time_words(scene->elapsed).text, cut_top(&rest, 76, 2),
                (TextStyle){54, INK, .align = ALIGN_CENTRE});
    draw_standing(overlay, cut_top(&rest, 32, GAP));
    char next[48];
    snprintf(next, sizeof next, "Next round in %d",
             (int)max64((scene->next_round + SECOND - 1) / SECOND, 1));
    draw_text(canvas, next, rest, (TextStyle){14, FADED_INK, .align = ALIGN_CENTRE});
}
