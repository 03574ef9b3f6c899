// Words over the field: the level's prompts, the room's talk, and what the round is waiting for.
#include <math.h>
#include <stdio.h>

#include "hud/parts.h"
#include "hud/phrase.h"

enum { TALK_WIDTH = 300, TALK_LINES = 5, TALK_SHOWN = 10 * SECOND };
enum { NOTE_WIDTH = 660, NOTE_PADDING = 7, STEP = 4, HINTS_SHOWN = 9 * SECOND };

// In the middle of the top or the bottom of an area, as near to the edge as there is room.
static void draw_note(Overlay *overlay, Phrase phrase, Area area, bool at_top, SDL_Color colour) {
    area = area_inset(area, HUD_MARGIN, HUD_MARGIN);
    phrase.widest = fminf(area.w - 2 * GAP, NOTE_WIDTH);
    const SDL_FPoint size = phrase_extent(overlay->canvas, phrase);
    const float height = size.y + 2 * NOTE_PADDING;
    Area plate = area_centred(at_top ? cut_top(&area, height, 0) : cut_bottom(&area, height, 0),
                              size.x + 2 * GAP, height);
    if (overlay_slide_clear(overlay, &plate, at_top ? STEP : -STEP)) {
        overlay_plate(overlay, plate, (float)colour.a / SDL_ALPHA_OPAQUE);
        draw_phrase(overlay->canvas, phrase, area_centred(plate, size.x, size.y), colour);
    }
}

// Only the controls that do something in this round.
static void list_hints(const Level *level, bool shared, char *text, size_t capacity) {
    const bool pasture = level->rules != RULES_CLASSIC;
    snprintf(text, capacity, "{run}Run  {bark}Bark%s%s%s",
             pasture ? "  {sprint}Sprint  {creep}Creep" : "",
             shared ? "  {mark}Here!  {chat}Chat" : "",
             !shared && level->needs_partner ? "  {partner}Partner" : "");
}

// A level that teaches the controls itself needs no list of them beside its lessons.
void draw_advice(Overlay *overlay, const HudFacts *facts, const Pane *pane) {
    const Scene *scene = pane->scene;
    const char *prompt = scene->prompt > 0 ? scene->level.prompts[scene->prompt - 1].text : "";
    const float opacity = facts->waiting ? 1 : seconds_of(HINTS_SHOWN - pane->stayed) * 2;
    char text[NAME_CAPACITY + 128];
    Phrase phrase = {text, facts->bindings, .scheme = pane->scheme};
    if (scene->watching) {
        snprintf(text, sizeof text, "Watching %s until a dog is free. ← and → follow another.",
                 scene->dogs[scene->own_dog].name);
        draw_note(overlay, (Phrase){.text = text}, pane->area, false, GOLD);
        return;
    }
    if (opacity > 0 && !text_names_a_control(prompt)) {
        list_hints(&scene->level, facts->shared, text, sizeof text);
        draw_note(overlay, phrase, pane->area, false, faded(OAT, opacity));
    }
    if (prompt[0] != '\0') {
        phrase.text = prompt;
        draw_note(overlay, phrase, pane->area, false, CREAM);
    }
}

void draw_pause_wish(Overlay *overlay, const HudFacts *facts) {
    const Headcounts count = count_heads(facts->company);
    char text[NAME_CAPACITY + 96] = "Paused";
    const bool asked =
        count.pausing > 0 && !company_self(facts->company)->pausing && !overlay->scene->watching;
    if (asked && !overlay->scene->paused) {
        snprintf(text, sizeof text, "%s would like to pause (%d of %d). Press %s to agree.",
                 count.pauser, count.pausing, count.players,
                 facts->panes[0].scheme == SCHEME_PAD ? "Start" : "Esc");
    }
    if (asked || overlay->scene->paused) {
        draw_note(overlay, (Phrase){.text = text}, overlay->canvas->whole, true, GOLD);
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
        plate.w = text_extent(overlay->canvas, line->text, TEXT_BODY, TALK_WIDTH, height).x + 22;
        if (!overlay_slide_clear(overlay, &plate, -1)) {
            return;
        }
        column.h = plate.y - column.y;
        overlay_plate(overlay, plate, opacity);
        draw_text(overlay->canvas, line->text,
                  (Area){plate.x + 11, plate.y + 3, TALK_WIDTH, height},
                  (TextStyle){TEXT_BODY, .colour = faded(line->notice ? OAT : CREAM, opacity)});
    }
}
