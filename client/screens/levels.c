// Choosing a shipped level, and how many computer dogs come along.
#include <math.h>

#include "hud/wording.h"
#include "level/level_file.h"
#include "screens/screens.h"

enum { BACK = 1, PARTNERS, START, FIRST_CARD };
enum {
    MOST_LEVELS = 6,
    PAGE_WIDTH = 692,
    CONTROLS_WIDTH = 340,
    CARD_HEIGHT = 190,
    PREVIEW_HEIGHT = 112
};

typedef struct {
    int32_t count;
    Level levels[MOST_LEVELS];
    LevelMap maps[MOST_LEVELS];
    int32_t card;                  // the choice of the selected one
    int32_t partners[MOST_LEVELS]; // each level remembers its own
} Levels;

static void lay_out_card(Levels *state, Form *form, int32_t index, Area card) {
    const Level *level = &state->levels[index];
    form_add(form, (Widget){WIDGET_CARD, card, FIRST_CARD + index, .value = &state->card});
    Area rest = area_inset(card, 5, 8);
    cut_top(&rest, PREVIEW_HEIGHT, 6);
    form_label(form, cut_top(&rest, 28, 0), level->title,
               (TextStyle){14, INK, .align = ALIGN_CENTRE});
    form_label(form, cut_top(&rest, 20, 0),
               form_text(form, "%s sheep", count_words(level->sheep_count).text),
               (TextStyle){TEXT_SMALL, FADED_INK, .align = ALIGN_CENTRE});
}

static const char *describe(Form *form, const Level *level) {
    if (level->rules == RULES_CLASSIC) {
        return "The old phone game, step for step: four directions and a bark.";
    }
    return level->intended_dogs == 1
               ? "Open pasture and a living flock. One dog can manage."
               : form_text(form, "Open pasture and a living flock. Work for %d dogs.",
                           level->intended_dogs);
}

static const char *count_partners(Form *form, int32_t count) {
    if (count == 0) {
        return "No computer dogs";
    }
    return form_text(form, "%d computer %s", count, count == 1 ? "dog" : "dogs");
}

static void lay_out(Shell *shell, Form *form) {
    Levels *state = shell_state(shell);
    Area page =
        form_dialog(form, "Choose a field", PAGE_WIDTH, CARD_HEIGHT + 48 + 2 * BUTTON_HEIGHT + GAP);
    const Area cards = cut_top(&page, CARD_HEIGHT, 0);
    for (int32_t i = 0; i < state->count; i++) {
        lay_out_card(state, form, i, area_column(cards, i, state->count, 10));
    }
    const int32_t chosen = state->card - FIRST_CARD;
    const Level *level = &state->levels[chosen];
    form_label(form, cut_top(&page, 48, 0), describe(form, level),
               (TextStyle){15, FADED_INK, .align = ALIGN_CENTRE});
    page = area_centred(page, CONTROLS_WIDTH, page.h);
    form_add(form, (Widget){WIDGET_STEPPER, cut_top(&page, BUTTON_HEIGHT, GAP), PARTNERS,
                            count_partners(form, state->partners[chosen]),
                            .value = &state->partners[chosen], .most = solo_most_partners(level)});
    form_button(form, cut_left(&page, 120, GAP), "Back", BACK);
    form_button(form, page, "Start", START);
    form->back = BACK;
}

// Spreads dots evenly over each flock area, as seeds lie in a sunflower.
static void draw_flock(const Canvas *canvas, const Level *level, Area map) {
    const Box field = {0, 0, level->width * TILE_SIZE, level->height * TILE_SIZE};
    const int32_t dots = min32(level->sheep_count, (int32_t)sqrtf((float)level->sheep_count * 16));
    for (int32_t i = 0; i < dots; i++) {
        const Box area =
            level->flock_area_count > 0 ? level->flock_areas[i % level->flock_area_count] : field;
        const float reach = sqrtf(((float)i + 0.5F) / (float)dots) / 2;
        const float angle = (float)i * 2.39996F;
        const Point at = {(float)area.x + (float)area.width * (0.5F + reach * cosf(angle)),
                          (float)area.y + (float)area.height * (0.5F + reach * sinf(angle))};
        if (!ground_is_solid(
                level_ground(level, (int32_t)at.x / TILE_SIZE, (int32_t)at.y / TILE_SIZE))) {
            const float size = map.w * SPRITE_SIZE * 0.8F / (float)field.width;
            draw_dot(canvas, level_map_locate(level, map, at), fmaxf(size, 2), CREAM);
        }
    }
}

static void draw(Shell *shell, const Form *form) {
    Levels *state = shell_state(shell);
    for (int32_t i = 0; i < state->count; i++) {
        Area card = area_inset(form_find(form, FIRST_CARD + i)->area, 8, 8);
        const Area map = level_map_fit(&state->levels[i], cut_top(&card, PREVIEW_HEIGHT, 0));
        level_map_draw(&state->maps[i], &shell->canvas, &state->levels[i], map);
        draw_flock(&shell->canvas, &state->levels[i], map);
    }
}

static void choose(Shell *shell, int32_t choice) {
    Levels *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
        return;
    }
    SoloSettings settings = shell->solo;
    settings.partners = state->partners[state->card - FIRST_CARD];
    solo_open(shell, level_shipped_name((size_t)(state->card - FIRST_CARD)), settings);
}

static void release(Shell *shell) {
    Levels *state = shell_state(shell);
    for (int32_t i = 0; i < state->count; i++) {
        level_map_release(&state->maps[i]);
        level_release(&state->levels[i]);
    }
}

// Half of the team that the level is made for, because a full one leaves the player little to do.
static int32_t suggest_partners(const Shell *shell, const Level *level) {
    const int32_t asked = shell->solo.partners;
    return min32(asked > 0 ? asked : (level->intended_dogs - 1) / 2, solo_most_partners(level));
}

void levels_open(Shell *shell) {
    static const ScreenKind kind = {lay_out,
                                    choose,
                                    .draw = draw,
                                    .release = release,
                                    .state_size = sizeof(Levels),
                                    .first_focus = FIRST_CARD};
    Levels *state = shell_open(shell, &kind);
    state->card = FIRST_CARD;
    for (size_t i = 0; i < MOST_LEVELS && level_shipped_name(i) != NULL; i++) {
        Level *level = &state->levels[i];
        Problem problem;
        if (!level_load(level_shipped_name(i), level, &problem)) {
            shell_close(shell);
            notice_open(shell, "A level is damaged", &problem);
            return;
        }
        state->partners[state->count++] = suggest_partners(shell, level);
    }
}
