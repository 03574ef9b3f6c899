// The settings screen. A change takes effect as it is made.
#include "base/text.h"
#include "screens/home.h"

enum { NAME = 1, COAT, MUSIC, EFFECTS, FULL_SCREEN, RUMBLE, REDUCED_MOTION, BACK, CONTROLS };
enum { PAGE_WIDTH = 660, DOG_WIDTH = 250, ROW_HEIGHT = 46, ROW_GAP = 10, VOLUME_STRIDE = 5 };
enum { ROWS_HEIGHT = 5 * (ROW_HEIGHT + ROW_GAP) - ROW_GAP };

typedef struct {
    TextField name;
    Area lawn;
} Options;

static void add_volume(Form *form, Area *rows, int32_t choice, const char *name, int32_t *volume) {
    form_add(form, (Widget){WIDGET_SLIDER, cut_top(rows, ROW_HEIGHT, ROW_GAP), choice,
                            *volume > 0 ? form_text(form, "%s %d%%", name, *volume)
                                        : form_text(form, "%s off", name),
                            .value = volume, .most = FULL_VOLUME, .stride = VOLUME_STRIDE});
}

static void add_switch(Form *form, Area *rows, int32_t choice, const char *name, bool *flag) {
    form_add(form, (Widget){WIDGET_SWITCH, cut_top(rows, ROW_HEIGHT, ROW_GAP), choice, name,
                            .flag = flag});
}

static void lay_out_dog(Shell *shell, Form *form, Area column) {
    Options *state = shell_state(shell);
    // The field takes every letter, so it is there only while it has the focus.
    const Area name = cut_top(&column, ROW_HEIGHT, ROW_GAP);
    if (*form->focus == NAME) {
        form_add(form, (Widget){WIDGET_FIELD, name, NAME, "Your name", .field = &state->name});
    } else {
        form_button(form, name, shell->profile.name, NAME);
    }
    int32_t *coat = &shell->preferences->coat;
    form_add(form, (Widget){WIDGET_STEPPER, cut_bottom(&column, ROW_HEIGHT, ROW_GAP), COAT,
                            form_text(form, "Coat %d of %d", *coat + 1, COATS), .value = coat,
                            .most = COATS - 1});
    state->lawn = column;
}

static void lay_out(Shell *shell, Form *form) {
    Preferences *chosen = shell->preferences;
    Area page = form_dialog(form, "Settings", PAGE_WIDTH, ROWS_HEIGHT + 2 * GAP + BUTTON_HEIGHT);
    Area buttons = cut_bottom(&page, BUTTON_HEIGHT, 2 * GAP);
    lay_out_dog(shell, form, cut_left(&page, DOG_WIDTH, 24));
    add_volume(form, &page, MUSIC, "Music", &chosen->music);
    add_volume(form, &page, EFFECTS, "Effects", &chosen->effects);
    add_switch(form, &page, FULL_SCREEN, "Full screen", &chosen->full_screen);
    add_switch(form, &page, RUMBLE, "Gamepad rumble", &chosen->rumble);
    add_switch(form, &page, REDUCED_MOTION, "Reduced motion", &chosen->reduced_motion);
    form_button(form, cut_left(&buttons, DOG_WIDTH, 24), "Back", BACK);
    form_button(form, buttons, "Keys and buttons", CONTROLS);
    form->back = BACK;
}

// An empty field keeps the name that there was.
static void take_name(Shell *shell) {
    const Options *state = shell_state(shell);
    char name[NAME_CAPACITY];
    TEXT_COPY(name, state->name.text);
    if (name[0] != '\0' && strcmp(name, shell->profile.name) != 0) {
        TEXT_COPY(shell->profile.name, name);
        TEXT_COPY(shell->preferences->name, name);
    }
}

static void update(Shell *shell) {
    Options *state = shell_state(shell);
    if (shell_top(shell)->focus != NAME) {
        take_name(shell);
        state->name = (TextField){0};
        text_field_insert(&state->name, shell->profile.name);
    }
    audio_set_volumes(shell->audio, shell->preferences->music, shell->preferences->effects);
    settings_save(shell->settings);
}

static void release(Shell *shell) {
    take_name(shell);
    settings_save(shell->settings);
}

static void choose(Shell *shell, int32_t choice) {
    Options *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice == CONTROLS) {
        controls_open(shell);
    } else if (choice == NAME) {
        shell_top(shell)->focus = COAT;
        if (shell->input.device == DEVICE_PAD) {
            typing_open(shell, "Your name", &state->name, false);
        }
    }
}

static void draw(Shell *shell, const Form *form) {
    const Options *state = shell_state(shell);
    draw_rounded(form->canvas, state->lawn, CORNER, ground_colour(GROUND_GRASS));
    const Area pair = area_inset(state->lawn, 16, 0);
    const Figure poses[] = {figure_standing(FACING_RIGHT),
                            {.facing = FACING_DOWN, .gait = GAIT_REST, .stride = -1}};
    for (int32_t i = 0; i < 2; i++) {
        const Area place = area_centred(area_column(pair, i, 2, 0), 96, 96);
        field_view_draw_dog(backdrop_view(shell->backdrop), shell->preferences->coat, &poses[i],
                            canvas_sprite_square(form->canvas, place));
    }
}

void options_open(Shell *shell) {
    static const ScreenKind kind = {lay_out,
                                    choose,
                                    update,
                                    draw,
                                    release,
                                    .state_size = sizeof(Options),
                                    .first_focus = MUSIC};
    Options *state = shell_open(shell, &kind);
    text_field_insert(&state->name, shell->profile.name);
}
