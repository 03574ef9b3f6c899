// How to play: three things to know, and the controls.
#include "base/memory.h"
#include "hud/wording.h"
#include "input/bindings.h"
#include "screens/screens.h"
#include "ui/widgets.h"

enum { BACK = 1 };
enum { PAGE_WIDTH = 680, PAGE_HEIGHT = 372, TIP_HEIGHT = 96, ROW_HEIGHT = 44, PICTURE_WIDTH = 60 };
enum { NAME_WIDTH = 100, KEYS_WIDTH = 152 };

static const struct {
    const char *heading, *text;
} TIPS[] = {
    {"Get behind them", "Sheep run from you. Go wide, then drive them to the fold."},
    {"Go gently", "A charge splits the flock. Creep to ease it along."},
    {"Bark with care", "A bark shifts stubborn sheep, and sends timid ones flying."},
};

typedef struct {
    Area pictures[COUNT_OF(TIPS)];
} Help;

static void add_cap(Form *form, Area *cell, const char *text) {
    const Area place = cut_left(cell, key_cap_width(form->canvas, text), 5);
    form_add(form, (Widget){WIDGET_KEY_CAP, area_centred(place, place.w, KEY_CAP_HEIGHT),
                            .text = form_text(form, "%s", text)});
}

static void add_control(Form *form, Area row, const char *name, const char *key,
                        const char *other_key, const char *button) {
    form_label(form, cut_left(&row, NAME_WIDTH, 0), name, (TextStyle){15, .colour = INK});
    Area keys = cut_left(&row, KEYS_WIDTH, 0);
    add_cap(form, &keys, key);
    if (other_key[0] != '\0') {
        add_cap(form, &keys, other_key);
    }
    if (button[0] != '\0') {
        add_cap(form, &row, button);
    }
}

static void add_action(Form *form, Area row, Action action, const char *other_key) {
    add_control(form, row, action_name(action),
                control_words(bindings_usual(), action, DEVICE_KEYBOARD).text, other_key,
                control_words(bindings_usual(), action, DEVICE_PAD).text);
}

static void lay_out_controls(Form *form, Area table) {
    Area heads = cut_top(&table, 30, 0);
    cut_left(&heads, NAME_WIDTH, 0);
    form_label(form, cut_left(&heads, KEYS_WIDTH, 0), "Keyboard",
               (TextStyle){TEXT_SMALL, .colour = FADED_INK});
    form_label(form, heads, "Gamepad", (TextStyle){TEXT_SMALL, .colour = FADED_INK});
    add_action(form, cut_top(&table, ROW_HEIGHT, 0), ACTION_UP, "Arrows");
    add_action(form, cut_top(&table, ROW_HEIGHT, 0), ACTION_BARK, "");
    add_action(form, cut_top(&table, ROW_HEIGHT, 0), ACTION_SPRINT, "");
    add_action(form, cut_top(&table, ROW_HEIGHT, 0), ACTION_CREEP, "");
    add_control(form, cut_top(&table, ROW_HEIGHT, 0), "Menu", "Esc", "", "Start");
    add_control(form, cut_top(&table, ROW_HEIGHT, 0), "Full screen", "F11", "", "");
}

static void lay_out(Shell *shell, Form *form) {
    Help *state = shell_state(shell);
    Area page = form_dialog(form, "How to play", PAGE_WIDTH, PAGE_HEIGHT);
    form_button(form, area_centred(cut_bottom(&page, BUTTON_HEIGHT, GAP), 160, BUTTON_HEIGHT),
                "Back", BACK);
    form->back = BACK;
    lay_out_controls(form, cut_right(&page, 336, 34));
    for (size_t i = 0; i < COUNT_OF(TIPS); i++) {
        Area tip = cut_top(&page, TIP_HEIGHT, 6);
        state->pictures[i] = cut_left(&tip, PICTURE_WIDTH, GAP);
        cut_top(&tip, 4, 0);
        form_label(form, cut_top(&tip, 26, 0), TIPS[i].heading, (TextStyle){17, .colour = INK});
        tip.h = text_extent(form->canvas, TIPS[i].text, 14, tip.w, tip.h).y;
        form_label(form, tip, TIPS[i].text, (TextStyle){14, .colour = FADED_INK});
    }
}

static SDL_Rect draw_lawn(const Canvas *canvas, Area picture) {
    const Area lawn = {picture.x, picture.y + 12, picture.w, picture.w};
    draw_rounded(canvas, lawn, CORNER, ground_colour(GROUND_GRASS));
    return canvas_sprite_square(canvas, area_inset(lawn, 8, 8));
}

static void draw(Shell *shell, const Form *form) {
    const Help *state = shell_state(shell);
    FieldView *view = backdrop_view(shell->backdrop);
    const Figure running = backdrop_figure(shell->backdrop, FACING_RIGHT, GAIT_WALK);
    const Figure creeping = backdrop_figure(shell->backdrop, FACING_RIGHT, GAIT_CREEP);
    const Figure fleeing = backdrop_figure(shell->backdrop, FACING_RIGHT, GAIT_RUN);
    field_view_draw_dog(view, 0, &running, draw_lawn(form->canvas, state->pictures[0]));
    field_view_draw_dog(view, 0, &creeping, draw_lawn(form->canvas, state->pictures[1]));
    field_view_draw_sheep(view, &fleeing, draw_lawn(form->canvas, state->pictures[2]));
}

void help_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, shell_dismiss, .draw = draw,
                                    .state_size = sizeof(Help), .first_focus = BACK};
    shell_open(shell, &kind);
}
