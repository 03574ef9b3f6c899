// What a level asks, before a solo round of it, and how many computer dogs come along.
#include "base/text.h"
#include "hud/medal.h"
#include "hud/wording.h"
#include "screens/catalogue.h"
#include "screens/home.h"
#include "screens/preview.h"

enum { BACK = 1, PARTNERS, START };
enum { PANEL_MARGIN = 20, PANEL_WIDTH = 344, PANEL_HEIGHT = 486, LINE_HEIGHT = 21 };

typedef struct {
    const char *name;
    Backdrop *still;
    const Level *level; // the still's
    LevelMap map;
    int32_t extra; // computer dogs, beyond the one that some levels cannot do without
    Area preview;
    Micros opened_at;
} Briefing;

// Medal times are set for a full team. Elsewhere half of one leaves the player more to do.
int32_t suggest_partners(const Shell *shell, const Level *level) {
    const int32_t full = level->intended_dogs - 1;
    const int32_t usual = level_has_medals(level) ? full : full / 2;
    return clamp32(shell->solo.partners > 0 ? shell->solo.partners : usual, level->needs_partner,
                   solo_most_partners(level));
}

void solo_begin(Shell *shell, const char *level, int32_t partners) {
    TEXT_COPY(shell->preferences->last_level, level);
    settings_save(shell->settings);
    SoloSettings settings = shell->solo;
    settings.partners = partners;
    solo_open(shell, level, settings);
}

static void lay_out_task(Form *form, Area *page, const Level *level) {
    const TextStyle style = {TEXT_BODY, INK, .align = ALIGN_CENTRE};
    const Words flock = count_words(level->sheep_count);
    form_label(form, cut_bottom(page, LINE_HEIGHT, 0),
               level->intended_dogs == 1
                   ? "One dog can manage."
                   : form_text(form, "It is work for %d dogs.", level->intended_dogs),
               style);
    form_label(form, cut_bottom(page, LINE_HEIGHT, 2),
               level->spare_sheep > 0
                   ? form_text(form, "Save at least %s of %s sheep.",
                               count_words(level->sheep_count - level->spare_sheep).text,
                               flock.text)
                   : form_text(form, "Bring all %s sheep home.", flock.text),
               style);
}

static int32_t partners(const Briefing *state) {
    return state->level->needs_partner + state->extra;
}

static void lay_out_standing(const Shell *shell, const Briefing *state, Form *form, Area *page) {
    const PersonalBest best = bests_on(shell->bests, state->name);
    form_label(form, cut_bottom(page, LINE_HEIGHT, 5),
               best.time > 0 ? form_text(form, "Your best is %s", exact_time_words(best.time).text)
                             : "No best time yet",
               (TextStyle){TEXT_BODY, best.time > 0 ? MOSS : FADED_INK, .align = ALIGN_CENTRE});
    if (level_has_medals(state->level)) {
        lay_out_medals(form, cut_bottom(page, 38, 8), state->level, best.medal);
    }
}

// The panel takes the right of the window or its foot, whichever leaves more room for the field.
static Area panel_strip(Area whole) {
    return whole.h - PANEL_HEIGHT > whole.w - PANEL_WIDTH
               ? cut_bottom(&whole, PANEL_HEIGHT + 3 * PANEL_MARGIN, 0)
               : cut_right(&whole, PANEL_WIDTH + 2 * PANEL_MARGIN, 0);
}

static void lay_out(Shell *shell, Form *form) {
    Briefing *state = shell_state(shell);
    const Level *level = state->level;
    const Area panel = area_centred(panel_strip(shell->canvas.whole), PANEL_WIDTH, PANEL_HEIGHT);
    Area page = form_panel(form, level->title, area_moved(panel, 0, 8));
    Area buttons = cut_bottom(&page, BUTTON_HEIGHT, 10);
    form_add(form, (Widget){WIDGET_STEPPER, cut_bottom(&page, 36, 8), PARTNERS,
                            form_text(form, "%s", partner_words(partners(state)).text),
                            .value = &state->extra,
                            .most = solo_most_partners(level) - level->needs_partner});
    form_button(form, cut_left(&buttons, 100, GAP), "Back", BACK);
    form_button(form, buttons, "Start", START);
    form->back = BACK;
    form->pause = START;
    lay_out_standing(shell, state, form, &page);
    lay_out_task(form, &page, level);
    form_label(form, cut_bottom(&page, 2 * LINE_HEIGHT, 6), level_blurb(state->name),
               (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    state->preview = page;
}

static void update(Shell *shell) {
    Briefing *state = shell_state(shell);
    const Micros age = os_now() - state->opened_at;
    if (age < LIVELY_FOR && !shell->preferences->reduced_motion) {
        backdrop_set_time(state->still, age);
        shell->drifting = true;
    }
}

static void draw_field(Shell *shell) {
    const Briefing *state = shell_state(shell);
    const Canvas *canvas = &shell->canvas;
    const SDL_Rect strip = canvas_pixels(canvas, panel_strip(canvas->whole));
    field_view_set_covered(backdrop_view(state->still),
                           strip.x > 0 ? (Vec){strip.w, 0} : (Vec){0, strip.h});
    backdrop_draw(state->still, canvas);
}

static void draw(Shell *shell, const Form *form) {
    Briefing *state = shell_state(shell);
    draw_preview(form->canvas, &state->map, state->level, state->preview);
}

// The briefing closes as the round begins, so leaving the round leads back to the choice of levels.
static void choose(Shell *shell, int32_t choice) {
    const Briefing *state = shell_state(shell);
    const char *name = state->name;
    const int32_t count = partners(state);
    shell_close(shell);
    if (choice != BACK) {
        solo_begin(shell, name, count);
    }
}

static void release(Shell *shell) {
    Briefing *state = shell_state(shell);
    level_map_release(&state->map);
    backdrop_destroy(state->still);
}

void briefing_open(Shell *shell, const char *level) {
    static const ScreenKind kind = {lay_out,
                                    choose,
                                    update,
                                    .draw = draw,
                                    .release = release,
                                    .draw_behind = draw_field,
                                    .state_size = sizeof(Briefing),
                                    .first_focus = START};
    Problem problem;
    Backdrop *still =
        backdrop_create_still(shell->backdrop, level, shell->preferences->coat, &problem);
    if (still == NULL) {
        notice_open(shell, "A level is damaged", &problem);
        return;
    }
    Briefing *state = shell_open(shell, &kind);
    state->name = level;
    state->opened_at = os_now();
    state->still = still;
    state->level = backdrop_level(still);
    state->extra = suggest_partners(shell, state->level) - state->level->needs_partner;
}
