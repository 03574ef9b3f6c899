// Words over the field: the level's prompts, the room's talk, and what the round is waiting for.
#include <math.h>
#include <stdio.h>

#include "hud/parts.h"
#include "hud/wording.h"

enum { TALK_WIDTH = 300, TALK_LINES = 5, TALK_SHOWN = 10 * SECOND, NOTE_WIDTH = 520, STEP = 4 };

// In the middle of the top or the bottom, as near to the edge as there is room.
static void draw_note(Overlay *overlay, const char *text, bool at_top, SDL_Color colour) {
    const SDL_FPoint size = text_extent(overlay->canvas, text, 15, NOTE_WIDTH, 70);
    Area bounds = overlay_bounds(overlay);
    const Area strip =
        at_top ? cut_top(&bounds, size.y + 18, 0) : cut_bottom(&bounds, size.y + 18, 0);
    Area plate = area_centred(strip, size.x + 32, strip.h);
    if (overlay_slide_clear(overlay, &plate, at_top ? STEP : -STEP)) {
        overlay_plate(overlay, plate, 1);
        draw_text(overlay->canvas, text, area_centred(plate, NOTE_WIDTH, 70),
                  (TextStyle){15, colour, .align = ALIGN_CENTRE});
    }
}

void draw_prompt(Overlay *overlay) {
    const Scene *scene = overlay->scene;
    if (scene->prompt > 0 && scene->prompt <= scene->level.prompt_count) {
        draw_note(overlay, scene->level.prompts[scene->prompt - 1].text, false, CREAM);
    }
}

void draw_watching(Overlay *overlay) {
    const Scene *scene = overlay->scene;
    char text[NAME_CAPACITY + 96];
    snprintf(text, sizeof text, "Watching %s until a dog is free. Left and right follow another.",
             scene->dogs[scene->own_dog].name);
    draw_note(overlay, text, false, CREAM);
}

void draw_pause_wish(Overlay *overlay, const Company *company, Device device) {
    const Headcounts count = count_heads(company);
    char text[NAME_CAPACITY + 96];
    if (overlay->scene->paused) {
        draw_note(overlay, "Paused", true, GOLD);
    } else if (count.pausing > 0 && !company_self(company)->pausing && !overlay->scene->watching) {
        snprintf(text, sizeof text, "%s would like to pause (%d of %d). Press %s to agree.",
                 count.pauser, count.pausing, count.players,
                 device == DEVICE_PAD ? "Start" : "Esc");
        draw_note(overlay, text, true, GOLD);
    }
}

void draw_talk(Overlay *overlay, const Talk *talk, Micros now) {
    Area column = overlay_bounds(overlay);
    for (int32_t age = 0; age < TALK_LINES && talk_line(talk, age) != NULL; age++) {
        const TalkLine *line = talk_line(talk, age);
        const float opacity = fminf(seconds_of(line->at + TALK_SHOWN - now) * 2, 1);
        if (opacity <= 0) {
            return;
        }
        const float height = talk_line_height(overlay->canvas, line, TALK_WIDTH);
        Area plate = cut_bottom(&column, height + 7, 0);
        plate.w = text_extent(overlay->canvas, line->text, TEXT_SMALL, TALK_WIDTH, height).x + 22;
        if (!overlay_slide_clear(overlay, &plate, -1)) {
            return;
        }
        column.h = plate.y - column.y;
        overlay_plate(overlay, plate, opacity);
        draw_text(overlay->canvas, line->text,
                  (Area){plate.x + 11, plate.y + 3, TALK_WIDTH, height},
                  (TextStyle){TEXT_SMALL, .colour = faded(line->notice ? OAT : CREAM, opacity)});
    }
}
