// The leader choosing among the server's levels.
#include "hud/wording.h"
#include "level/level_file.h"
#include "screens/preview.h"
#include "screens/together.h"
#include "ui/skins.h"

enum { BACK = 1, MORE, CHOOSE, FIRST_CARD };
enum { COLUMNS = 5, ROWS = 4, PAGE_WIDTH = 700, CARD_HEIGHT = 86, CARD_GAP = 7, TITLE_HEIGHT = 19 };

typedef struct {
    int32_t card; // the choice of the selected one; NO_CHOICE until the list has come
    int32_t page;
    int32_t tried; // how many of the listed levels have been looked for among this game's own
    Level levels[MAX_LISTED_LEVELS];
    LevelMap maps[MAX_LISTED_LEVELS];
} Picker;

static const char *describe(Form *form, const LevelListing *level) {
    static const char *const groups[] = {[LEVEL_GROUP_CLASSIC] = "Classic",
                                         [LEVEL_GROUP_OPEN_FIELDS] = "Open field",
                                         [LEVEL_GROUP_CAMPAIGN] = "Campaign",
                                         [LEVEL_GROUP_CUSTOM] = "This server's own"};
    return form_text(form, "%s · %s · %s", level->title, groups[level_group(level->name)],
                     task_words(level->sheep, level->dogs).text);
}

static Area cell(Area grid, int32_t index) {
    const int32_t row = index / COLUMNS;
    grid = (Area){grid.x, grid.y + (float)row * (CARD_HEIGHT + CARD_GAP), grid.w, CARD_HEIGHT};
    return area_column(grid, index % COLUMNS, COLUMNS, CARD_GAP);
}

static void lay_out_cards(Picker *state, const Company *company, Form *form, Area grid) {
    const PageOf page = page_of(company->level_count, COLUMNS * ROWS, state->page);
    if (state->card < FIRST_CARD + page.first || state->card >= FIRST_CARD + page.end) {
        state->card = FIRST_CARD + page.first;
    }
    for (int32_t i = page.first; i < page.end; i++) {
        Area card = cell(grid, i - page.first);
        form_add(form, (Widget){WIDGET_CARD, card, FIRST_CARD + i, .value = &state->card});
        card = area_inset(card, 3, 5);
        form_label(form, cut_bottom(&card, TITLE_HEIGHT, 0), company->levels[i].title,
                   (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
    }
    if (page.more) {
        form_button(form, cell(grid, page.end - page.first), "More…", MORE);
    }
}

static void lay_out(Shell *shell, Form *form) {
    Picker *state = shell_state(shell);
    const Company *company = shell->visit->status.company;
    const float grid_height = ROWS * (CARD_HEIGHT + CARD_GAP);
    Area page = form_dialog(form, "Choose a level", PAGE_WIDTH, grid_height + 26 + BUTTON_HEIGHT);
    const Area grid = cut_top(&page, grid_height, 0);
    const Area line = cut_top(&page, 20, 6);
    const TextStyle style = {TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE};
    if (state->card == NO_CHOICE) {
        form_label(form, grid, "Asking the server…", style);
    } else {
        lay_out_cards(state, company, form, grid);
        form_label(form, line, describe(form, &company->levels[state->card - FIRST_CARD]), style);
    }
    page = area_centred(page, 340, page.h);
    form_button(form, cut_left(&page, 120, GAP), "Back", BACK);
    form_button(form, page, "Choose", CHOOSE);
    form->back = BACK;
    form_keep_focus(form, state->card != NO_CHOICE ? state->card : BACK);
}

static void choose(Shell *shell, int32_t choice) {
    Picker *state = shell_state(shell);
    const Visit *visit = shell->visit;
    if (choice == MORE) {
        state->page++;
        return;
    }
    if (choice != BACK && state->card != NO_CHOICE) {
        session_ask(visit->session, 0, ASK_LEVEL, 0,
                    visit->status.company->levels[state->card - FIRST_CARD].name);
    }
    shell_close(shell);
}

static void select_present_level(Shell *shell, const Company *company) {
    Picker *state = shell_state(shell);
    state->card = FIRST_CARD;
    for (int32_t i = 0; i < company->level_count; i++) {
        if (strcmp(company->levels[i].name, company->level_name) == 0) {
            state->card = FIRST_CARD + i;
        }
    }
    shell_top(shell)->focus = state->card;
}

// A server sends no map but the room's own, and a name from a server is never opened as a path.
static void find_picture(const Shell *shell, const char *name, Level *level) {
    const char *shipped = level_shipped_as(name);
    Problem ignored; // its card goes without a picture
    if (shipped != NULL) {
        level_load(shipped, level, &ignored);
    } else if (strcmp(name, shell->visit->status.company->level_name) == 0) {
        *level = level_copy(&shell_scene(shell)->level);
    }
}

// One picture a frame.
static void update(Shell *shell) {
    Picker *state = shell_state(shell);
    const Company *company = shell->visit->status.company;
    if (state->card == NO_CHOICE && company->level_count > 0) {
        select_present_level(shell, company);
    }
    if (state->tried < company->level_count && shell_scene(shell) != NULL) {
        find_picture(shell, company->levels[state->tried].name, &state->levels[state->tried]);
        state->tried++;
        shell->stale = true;
    }
}

static void draw(Shell *shell, const Form *form) {
    Picker *state = shell_state(shell);
    const Figure sheep = figure_standing(FACING_RIGHT);
    for (int32_t i = 0; i < state->tried; i++) {
        const Widget *card = form_find(form, FIRST_CARD + i);
        const Level *level = &state->levels[i];
        if (card == NULL) {
            continue;
        }
        Area room = area_inset(card->area, 6, 6);
        cut_bottom(&room, TITLE_HEIGHT, 0);
        if (level->ground != NULL) {
            draw_preview(form->canvas, &state->maps[i], level, room);
        } else {
            draw_skin(form->canvas, room, SKIN_LAWN, 1);
            field_view_draw_sheep(shell->visit->views[0], &sheep,
                                  canvas_sprite_square(form->canvas, area_inset(room, 10, 10)));
        }
    }
}

static void release(Shell *shell) {
    Picker *state = shell_state(shell);
    for (int32_t i = 0; i < state->tried; i++) {
        level_map_release(&state->maps[i]);
        level_release(&state->levels[i]);
    }
}

void level_picker_open(Shell *shell) {
    static const ScreenKind kind = {
        lay_out, choose, update, draw, release, .state_size = sizeof(Picker), .first_focus = BACK};
    shell_open(shell, &kind);
    visit_ask(shell->visit, ASK_LEVELS, 0);
}
