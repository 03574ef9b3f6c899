// Choosing among one group of the shipped levels. None is ever locked.
#include "hud/medal.h"
#include "hud/wording.h"
#include "screens/home.h"
#include "screens/preview.h"

enum { BACK = 1, FIRST_CARD };
enum { MOST_LEVELS = 12, PAGE_WIDTH = 700, GRID_HEIGHT = 364, CARD_GAP = 8, BACK_HEIGHT = 42 };
enum { CARD_PADDING = 6, CAPTION_HEIGHT = 40 };

typedef struct {
    LevelGroup group;
    int32_t count;
    Level levels[MOST_LEVELS];
    LevelMap maps[MOST_LEVELS];
} Levels;

const char *level_in_group(LevelGroup group, int32_t index) {
    const char *name = NULL;
    for (size_t i = 0; (name = level_shipped_name(i)) != NULL; i++) {
        if (level_group(name) == group && index-- == 0) {
            break;
        }
    }
    return name;
}

static Area card_area(Area grid, int32_t index, int32_t count) {
    const int32_t columns = count > 4 ? 4 : 2;
    const int32_t rows = (count + columns - 1) / columns;
    const int32_t row = index / columns;
    const float pitch = (grid.h + CARD_GAP) / (float)rows;
    const Area strip = {grid.x, grid.y + pitch * (float)row, grid.w, pitch - CARD_GAP};
    return area_column(strip, index % columns, columns, CARD_GAP);
}

static void lay_out_card(Shell *shell, Form *form, int32_t index, Area card) {
    const Levels *state = shell_state(shell);
    const Level *level = &state->levels[index];
    form_button(form, card, NULL, FIRST_CARD + index);
    card = area_inset(card, CARD_PADDING + 3, CARD_PADDING);
    Area caption = cut_bottom(&card, CAPTION_HEIGHT, 0);
    form_label(form, cut_top(&caption, 21, 0),
               state->group == LEVEL_GROUP_CAMPAIGN
                   ? form_text(form, "%d. %s", index + 1, level->title)
                   : level->title,
               (TextStyle){TEXT_SMALL, .colour = INK});
    const Micros best = bests_on(shell->bests, level_in_group(state->group, index)).time;
    form_label(form, caption,
               best > 0 ? form_text(form, "Best %s", exact_time_words(best).text)
                        : form_text(form, "%s sheep", count_words(level->sheep_count).text),
               (TextStyle){12, .colour = best > 0 ? INK : FADED_INK});
}

static void lay_out(Shell *shell, Form *form) {
    const Levels *state = shell_state(shell);
    Area page = form_dialog(form, state->group == LEVEL_GROUP_CAMPAIGN ? "Campaign" : "Open fields",
                            PAGE_WIDTH, GRID_HEIGHT + GAP + BACK_HEIGHT);
    const Area grid = cut_top(&page, GRID_HEIGHT, GAP);
    for (int32_t i = 0; i < state->count; i++) {
        lay_out_card(shell, form, i, card_area(grid, i, state->count));
    }
    form_button(form, area_centred(page, 160, BACK_HEIGHT), "Back", BACK);
    form->back = BACK;
}

static void draw(Shell *shell, const Form *form) {
    Levels *state = shell_state(shell);
    for (int32_t i = 0; i < state->count; i++) {
        Area room = area_inset(form_find(form, FIRST_CARD + i)->area, CARD_PADDING, CARD_PADDING);
        cut_bottom(&room, CAPTION_HEIGHT, 1);
        draw_preview(form->canvas, &state->maps[i], &state->levels[i], room);
        const Medal medal = bests_on(shell->bests, level_in_group(state->group, i)).medal;
        if (medal != MEDAL_NONE) {
            draw_medal(form->canvas, (SDL_FPoint){room.x + room.w - 14, room.y + room.h - 14}, 30,
                       medal);
        }
    }
}

static void choose(Shell *shell, int32_t choice) {
    const Levels *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else {
        briefing_open(shell, level_in_group(state->group, choice - FIRST_CARD));
    }
}

static void release(Shell *shell) {
    Levels *state = shell_state(shell);
    for (int32_t i = 0; i < state->count; i++) {
        level_map_release(&state->maps[i]);
        level_release(&state->levels[i]);
    }
}

void levels_open(Shell *shell, LevelGroup group) {
    static const ScreenKind kind = {lay_out,
                                    choose,
                                    .draw = draw,
                                    .release = release,
                                    .state_size = sizeof(Levels),
                                    .first_focus = FIRST_CARD};
    Levels *state = shell_open(shell, &kind);
    state->group = group;
    for (; state->count < MOST_LEVELS && level_in_group(group, state->count) != NULL;
         state->count++) {
        const char *name = level_in_group(group, state->count);
        Problem problem;
        if (!level_load(name, &state->levels[state->count], &problem)) {
            shell_close(shell);
            notice_open(shell, "A level is damaged", &problem);
            return;
        }
        if (level_shipped_as(shell->preferences->last_level) == name) {
            shell_top(shell)->focus = FIRST_CARD + state->count;
        }
    }
}
