// What a level asks, before a solo round of it, and how many computer dogs come along.
#include "base/text.h"
#include "hud/medal.h"
#include "hud/wording.h"
#include "screens/home.h"
#include "screens/preview.h"

enum { BACK = 1, PARTNERS, START };
enum { PAGE_WIDTH = 700, PAGE_HEIGHT = 330, SIDE_WIDTH = 270, MEDAL_ROW = 32 };
enum { MAP_WIDTH = 150, MAP_HEIGHT = 100 };

typedef struct {
    const char *name;
    Backdrop *still;
    const Level *level; // the still's
    LevelMap map;
    int32_t extra; // computer dogs, beyond the one that some levels cannot do without
    Area preview, medals[MEDAL_COUNT];
} Briefing;

// Medal times are set for a full team. Elsewhere half of one leaves the player more to do.
int32_t suggest_partners(const Shell *shell, const Level *level) {
    const int32_t full = level->intended_dogs - 1;
    const int32_t usual = level->medal_steps[MEDAL_BRONZE] > 0 ? full : full / 2;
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

static const char *describe(Form *form, const Level *level) {
    if (level->rules == RULES_CLASSIC) {
        return "The old phone game, step for step: four directions and a bark.";
    }
    const char *flock = form_text(form, "%s", count_words(level->sheep_count).text);
    const char *task =
        level->spare_sheep > 0
            ? form_text(form, "Save at least %s of %s sheep.",
                        count_words(level->sheep_count - level->spare_sheep).text, flock)
            : form_text(form, "Bring all %s sheep home.", flock);
    return level->intended_dogs == 1
               ? form_text(form, "%s One dog can manage.", task)
               : form_text(form, "%s It is work for %d dogs.", task, level->intended_dogs);
}

static void lay_out_time(Form *form, Area row, const char *name, Words time) {
    form_label(form, cut_right(&row, 110, 0), form_text(form, "%s", time.text),
               (TextStyle){TEXT_BODY, INK, .align = ALIGN_RIGHT});
    form_label(form, row, name, (TextStyle){15, .colour = FADED_INK});
}

static void lay_out_times(Shell *shell, Form *form, Area *side) {
    Briefing *state = shell_state(shell);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        const int32_t steps = state->level->medal_steps[medal];
        if (steps > 0) {
            Area row = cut_top(side, MEDAL_ROW, 0);
            state->medals[medal] = cut_left(&row, 28, 8);
            lay_out_time(form, row, medal_word(medal), clock_words(steps * STEP_TIME));
        }
    }
    const Micros best = bests_on(shell->bests, state->name).time;
    lay_out_time(form, cut_top(side, MEDAL_ROW + 8, 0), "Your best",
                 best > 0 ? exact_time_words(best) : (Words){"None yet"});
}

static int32_t partners(const Briefing *state) {
    return state->level->needs_partner + state->extra;
}

static void lay_out(Shell *shell, Form *form) {
    Briefing *state = shell_state(shell);
    const Level *level = state->level;
    Area page = form_dialog(form, level->title, PAGE_WIDTH, PAGE_HEIGHT);
    Area side = cut_right(&page, SIDE_WIDTH, 24);
    state->preview = page;
    Area buttons = cut_bottom(&side, BUTTON_HEIGHT, GAP);
    form_add(form, (Widget){WIDGET_STEPPER, cut_bottom(&side, BUTTON_HEIGHT, GAP), PARTNERS,
                            form_text(form, "%s", partner_words(partners(state)).text),
                            .value = &state->extra,
                            .most = solo_most_partners(level) - level->needs_partner});
    form_button(form, cut_left(&buttons, 100, GAP), "Back", BACK);
    form_button(form, buttons, "Start", START);
    form->back = BACK;
    form->pause = START;
    form_label(form, cut_top(&side, 66, 8), describe(form, level), (TextStyle){15, .colour = INK});
    lay_out_times(shell, form, &side);
}

// The dog and its flock, and a map in the corner if there is more to the level.
static void draw_field(Briefing *state, const Canvas *canvas) {
    draw_rounded(canvas, state->preview, 6, INK);
    const Area inside = area_inset(state->preview, 4, 4);
    const SDL_Rect viewport = canvas_pixels(canvas, inside);
    SDL_RenderSetViewport(canvas->renderer, &viewport);
    backdrop_draw(state->still);
    SDL_RenderSetViewport(canvas->renderer, NULL);
    const SDL_FRect sight = field_view_sight(backdrop_view(state->still));
    if (sight.w < (float)((state->level->width - 2) * TILE_SIZE) ||
        sight.h < (float)((state->level->height - 2) * TILE_SIZE)) {
        const Area shape = level_map_fit(state->level, (Area){0, 0, MAP_WIDTH, MAP_HEIGHT});
        const Area map = {inside.x + 8, inside.y + 8, shape.w, shape.h};
        draw_rounded(canvas, area_inset(map, -3, -3), 10, INK);
        draw_preview(canvas, &state->map, state->level, map);
    }
}

static void draw(Shell *shell, const Form *form) {
    Briefing *state = shell_state(shell);
    draw_field(state, form->canvas);
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        if (state->level->medal_steps[medal] > 0) {
            draw_medal(form->canvas, area_middle(state->medals[medal]), 26, medal);
        }
    }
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
                                    .draw = draw,
                                    .release = release,
                                    .state_size = sizeof(Briefing),
                                    .first_focus = START};
    Problem problem;
    Backdrop *still =
        backdrop_create_still(shell->canvas.renderer, level, shell->preferences->coat, &problem);
    if (still == NULL) {
        notice_open(shell, "A level is damaged", &problem);
        return;
    }
    Briefing *state = shell_open(shell, &kind);
    state->name = level;
    state->still = still;
    state->level = backdrop_level(still);
    state->extra = suggest_partners(shell, state->level) - state->level->needs_partner;
}
