#include "screens/screens.h"

enum { PLAY = 1, JOIN, HELP, QUIT };
enum { COLUMN_WIDTH = 440, COLUMN_HEIGHT = 404, MENU_WIDTH = 250 };

static void lay_out(Shell *shell, Form *form) {
    static const char *const names[] = {
        [PLAY] = "Play", [JOIN] = "Join by address", [HELP] = "How to play", [QUIT] = "Quit"};
    const Area whole = shell->canvas.whole;
    const float left = whole.w * 0.075F;
    form_add(form, (Widget){.kind = WIDGET_SHADE, .area = {0, 0, left + 600, whole.h}});
    Area column = {left, (whole.h - COLUMN_HEIGHT) / 2 - 10, COLUMN_WIDTH, COLUMN_HEIGHT};
    form_label(form, area_moved(cut_top(&column, 102, 0), -3, 0), "Sheepdog",
               (TextStyle){70, CREAM, .shadow = true});
    form_label(form, cut_top(&column, 28, 36), "Bring the flock home, together",
               (TextStyle){18, GOLD, .shadow = true});
    column.w = MENU_WIDTH;
    for (int32_t choice = PLAY; choice <= QUIT; choice++) {
        form_button(form, cut_top(&column, BUTTON_HEIGHT, GAP), names[choice], choice);
    }
    form_label(form, (Area){left, whole.h - 36, MENU_WIDTH, 20}, "Version " SHEEPDOG_VERSION,
               (TextStyle){12, .colour = faded(CREAM, 0.6F)});
}

static void choose(Shell *shell, int32_t choice) {
    if (choice == PLAY) {
        levels_open(shell);
    } else if (choice == JOIN) {
        join_open(shell, "", "");
    } else if (choice == HELP) {
        help_open(shell);
    } else {
        shell_close(shell);
    }
}

// A dog runs on the button that has the focus.
static void draw(Shell *shell, const Form *form) {
    Area button = area_moved(form_find(form, *form->focus)->area, 6, -3);
    const Area place = area_inset(cut_left(&button, 40, 0), 0, 7);
    const Figure dog = backdrop_figure(shell->backdrop, FACING_RIGHT, GAIT_WALK);
    field_view_draw_dog(backdrop_view(shell->backdrop), 0, &dog,
                        canvas_sprite_square(&shell->canvas, place));
}

void title_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, choose, .draw = draw, .first_focus = PLAY,
                                    .lively = true};
    shell_open(shell, &kind);
}
