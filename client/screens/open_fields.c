// The choice of open fields, with a map of each.
#include "hud/wording.h"
#include "screens/catalogue.h"
#include "screens/home.h"
#include "screens/preview.h"

enum { BACK = 1, FIRST_CARD };
enum { PAGE_WIDTH = 600, COLUMNS = 2, CARD_HEIGHT = 184, CARD_PADDING = 9, CAPTION_HEIGHT = 28 };

typedef struct {
    Level levels[OPEN_FIELD_LEVELS];
    LevelMap maps[OPEN_FIELD_LEVELS];
} Fields;

static const char *level_at(int32_t index) {
    return level_in_group(LEVEL_GROUP_OPEN_FIELDS, index);
}

static void lay_out_card(Shell *shell, Form *form, int32_t index, Area card) {
    const Level *level = &((const Fields *)shell_state(shell))->levels[index];
    form_button(form, card, NULL, FIRST_CARD + index);
    card = area_inset(card, CARD_PADDING + 2, CARD_PADDING - 2);
    Area caption = cut_bottom(&card, CAPTION_HEIGHT, 0);
    const Micros best = bests_on(shell->bests, level_at(index)).time;
    form_label(form, cut_right(&caption, 110, 0),
               best > 0 ? form_text(form, "Best %s", exact_time_words(best).text)
                        : form_text(form, "%s sheep", count_words(level->sheep_count).text),
               (TextStyle){TEXT_BODY, best > 0 ? MOSS : FADED_INK, .align = ALIGN_RIGHT});
    form_label(form, caption, level->title, (TextStyle){TEXT_BOLD, .colour = INK});
}

static void lay_out(Shell *shell, Form *form) {
    Area page =
        form_dialog(form, "Open fields", PAGE_WIDTH, 2 * (CARD_HEIGHT + GAP) + BUTTON_HEIGHT);
    for (int32_t first = 0; first < OPEN_FIELD_LEVELS; first += COLUMNS) {
        const Area row = cut_top(&page, CARD_HEIGHT, GAP);
        for (int32_t column = 0; column < COLUMNS; column++) {
            lay_out_card(shell, form, first + column, area_column(row, column, COLUMNS, GAP));
        }
    }
    form_button(form, area_centred(page, 160, page.h), "Back", BACK);
    form->back = BACK;
}

static void draw(Shell *shell, const Form *form) {
    Fields *state = shell_state(shell);
    for (int32_t i = 0; i < OPEN_FIELD_LEVELS; i++) {
        Area room = area_inset(form_find(form, FIRST_CARD + i)->area, CARD_PADDING, CARD_PADDING);
        cut_bottom(&room, CAPTION_HEIGHT, 0);
        draw_preview(form->canvas, &state->maps[i], &state->levels[i], room);
    }
}

static void choose(Shell *shell, int32_t choice) {
    if (choice == BACK) {
        shell_close(shell);
    } else {
        briefing_open(shell, level_at(choice - FIRST_CARD));
    }
}

static void release(Shell *shell) {
    Fields *state = shell_state(shell);
    for (int32_t i = 0; i < OPEN_FIELD_LEVELS; i++) {
        level_map_release(&state->maps[i]);
        level_release(&state->levels[i]);
    }
}

void open_fields_open(Shell *shell) {
    static const ScreenKind kind = {lay_out,
                                    choose,
                                    .draw = draw,
                                    .release = release,
                                    .state_size = sizeof(Fields),
                                    .first_focus = FIRST_CARD};
    Fields *state = shell_open(shell, &kind);
    for (int32_t i = 0; i < OPEN_FIELD_LEVELS; i++) {
        Problem problem;
        if (!level_load(level_at(i), &state->levels[i], &problem)) {
            shell_close(shell);
            notice_open(shell, "A level is damaged", &problem);
            return;
        }
        if (level_shipped_as(shell->preferences->last_level) == level_at(i)) {
            shell_top(shell)->focus = FIRST_CARD + i;
        }
    }
}
