// How the connection is doing: an icon when it struggles, and its figures on request.
#include <stdio.h>

#include "base/memory.h"
#include "hud/parts.h"

enum { FIGURES_WIDTH = 190, FIGURE_HEIGHT = 20 };

void draw_link_warning(Overlay *overlay, Area plate) {
    overlay_plate(overlay, plate, 1);
    draw_icon(overlay->canvas, ICON_WEAK_SIGNAL, area_middle(plate), 1);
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
        draw_text(overlay->canvas, figures[i].unit, cut_right(&row, 36, 4),
                  (TextStyle){TEXT_BODY, .colour = OAT});
        draw_text(overlay->canvas, figures[i].name, row, (TextStyle){TEXT_BODY, .colour = OAT});
        draw_digits(overlay->canvas, value, row,
                    (TextStyle){TEXT_BODY, CREAM, .align = ALIGN_RIGHT});
    }
}
