// How many sheep are in, and how long it has taken.
#include <stdio.h>

#include "hud/parts.h"
#include "hud/wording.h"

enum { CLOCK_WIDTH = 104, MEDAL_WIDTH = 84, LOSSES_WIDTH = 140 };

Area draw_fold_count(Overlay *overlay, float cheer) {
    const Canvas *canvas = overlay->canvas;
    const Scene *scene = overlay->scene;
    const Words flock = count_words(scene->level.sheep_count);
    char of_flock[sizeof flock + 4];
    snprintf(of_flock, sizeof of_flock, "/ %s", flock.text);
    const float count_width = digits_width(canvas, flock.text, TEXT_HEADING);
    const float flock_width = text_extent(canvas, of_flock, TEXT_BODY, 100, 0).x;

    const Area plate = {HUD_MARGIN, HUD_MARGIN, count_width + flock_width + 72, PLATE_HEIGHT};
    overlay_plate(overlay, plate, 1);
    Area rest = area_inset(plate, 8, 5);
    const Area pen = area_moved(cut_left(&rest, 36, 7), -3, 0);
    draw_rounded(canvas, area_inset(pen, 1, 1), CORNER,
                 ground_colour(COUNTRY_SUMMER, GROUND_GRASS));
    const Area icon = area_moved(area_inset(pen, 5, 5), 0, -24 * cheer * (1 - cheer));
    const Figure sheep = figure_standing(FACING_RIGHT);
    field_view_draw_sheep(overlay->view, &sheep, canvas_sprite_square(canvas, icon));
    cut_right(&rest, 5, 0);
    draw_meter(canvas, area_moved(cut_bottom(&rest, 4.5F, 3), 0, -1),
               (float)scene->penned / (float)scene->level.sheep_count, GOLD, faded(CREAM, 0.22F));
    draw_digits(canvas, count_words(scene->penned).text, cut_left(&rest, count_width, 6),
                (TextStyle){TEXT_HEADING, cheer > 0 ? GOLD : CREAM, .align = ALIGN_RIGHT});
    draw_text(canvas, of_flock, area_moved(rest, 0, 3), (TextStyle){TEXT_BODY, .colour = OAT});
    return plate;
}

void draw_losses(Overlay *overlay, Area fold_count) {
    const Scene *scene = overlay->scene;
    if (scene->lost == 0) {
        return;
    }
    char lost[32];
    char spare[32];
    snprintf(lost, sizeof lost, "%d lost", scene->lost);
    snprintf(spare, sizeof spare, "%d to spare", max32(scene->level.spare_sheep - scene->lost, 0));
    const Area plate = {fold_count.x + fold_count.w + 8, fold_count.y, LOSSES_WIDTH, PLATE_HEIGHT};
    overlay_plate(overlay, plate, 1);
    Area rest = area_inset(plate, 4, 5);
    const Figure wolf = figure_standing(FACING_RIGHT);
    const Area den = cut_left(&rest, 46, 4);
    draw_rounded(overlay->canvas, area_inset(den, 2, 1), CORNER, RUST);
    field_view_draw_thing(overlay->view, KIND_WOLF, &wolf, canvas_pixels(overlay->canvas, den));
    draw_text(overlay->canvas, lost, cut_top(&rest, rest.h / 2, 0),
              (TextStyle){TEXT_BODY, .colour = RUST});
    draw_text(overlay->canvas, spare, rest, (TextStyle){TEXT_BODY, .colour = OAT});
}

Area draw_clock(Overlay *overlay, Align align) {
    const Canvas *canvas = overlay->canvas;
    const Scene *scene = overlay->scene;
    const Medal medal = medal_within_reach(scene);
    const Area bounds = overlay_bounds(overlay);
    const float width = medal != MEDAL_NONE ? CLOCK_WIDTH + MEDAL_WIDTH : CLOCK_WIDTH;
    const Area plate = {bounds.x + (bounds.w - width) * (float)align / 2, bounds.y, width,
                        PLATE_HEIGHT};
    overlay_plate(overlay, plate, 1);
    Area rest = plate;
    draw_digits(canvas, clock_words(scene->elapsed).text, cut_left(&rest, CLOCK_WIDTH, -10),
                (TextStyle){TEXT_HEADING, CREAM, .align = ALIGN_CENTRE});
    if (medal != MEDAL_NONE) {
        draw_icon(canvas, medal_icon(medal), area_middle(cut_left(&rest, 26, 6)), 1);
        rest = area_inset(rest, 0, 6);
        draw_text(canvas, medal_word(medal), cut_top(&rest, 16, 0),
                  (TextStyle){TEXT_BODY, .colour = OAT});
        draw_digits(canvas, clock_words(scene->level.medal_steps[medal] * STEP_TIME).text, rest,
                    (TextStyle){TEXT_BODY, .colour = CREAM});
    }
    return plate;
}
