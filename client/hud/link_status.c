// How the connection is doing: an icon when it struggles, and its figures on request.
#include <stdio.h>

#include "base/memory.h"
#include "hud/parts.h"

enum { BARS = 3, FIGURES_WIDTH = 176, FIGURE_HEIGHT = 20 };

// Signal bars with only the first lit.
void draw_link_warning(Overlay *overlay, Area plate) {
    overlay_plate(overlay, plate, 1);
    for (int32_t i = 0; i < BARS; i++) {
        Area column = area_column(area_inset(plate, 10, 11), i, BARS, 3);
        draw_rounded(overlay->canvas, cut_bottom(&column, 8 + 7 * (float)i, 0), 2,
                     i == 0 ? RUST : faded(CREAM, 0.3F));
    }
    draw_text(overlay->canvas, "!", (Area){plate.x + 8, plate.y + 5, 10, 19},
              (TextStyle){TEXT_SMALL, RUST, .align = ALIGN_CENTRE});
}

void draw_link_figures(Overlay *overlay, const LinkQuality *link, Micros frame_time) {
    const struct {
        const char *name;
        float value;
        const char *unit;
    } figures[] = {
        {"Round trip", seconds_of(link->round_trip) * 1000, "ms"},
        {"Delay", seconds_of(link->interpolation_delay) * 1000, "ms"},
        {"Loss", link->loss * 100, "%"},
        {"Down", (float)link->bytes_down / 1000, "kB/s"},
        {"Up", (float)link->bytes_up / 1000, "kB/s"},
        {"Frame", seconds_of(frame_time) * 1000, "ms"},
    };
    const size_t count = COUNT_OF(figures);
    const Area plate = {HUD_MARGIN, HUD_MARGIN + PLATE_HEIGHT + 8, FIGURES_WIDTH,
                        (float)count * FIGURE_HEIGHT + 16};
    overlay_plate(overlay, plate, 1);
    Area rest = area_inset(plate, 11, 8);
    for (size_t i = 0; i < count; i++) {
        Area row = cut_top(&rest, FIGURE_HEIGHT, 0);
        char value[32];
        snprintf(value, sizeof value, "%.1f", figures[i].value);
        draw_text(overlay->canvas, figures[i].unit, cut_right(&row, 30, 4),
                  (TextStyle){12, .colour = OAT});
        draw_text(overlay->canvas, figures[i].name, row, (TextStyle){12, .colour = OAT});
        draw_digits(overlay->canvas, value, row, (TextStyle){12, CREAM, .align = ALIGN_RIGHT});
    }
}
