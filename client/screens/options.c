// The settings screen. A change takes effect as it is made.
#include "base/text.h"
#include "screens/home.h"
#include "ui/skins.h"

enum { NAME = 1, COAT, MUSIC, EFFECTS, FULL_SCREEN, RUMBLE, REDUCED_MOTION, BACK, CONTROLS };
enum { PAGE_WIDTH = 640, DOG_WIDTH = 220, ROW_HEIGHT = 42, ROW_GAP = 7, VOLUME_STRIDE = 5 };
enum { ROWS_HEIGHT = REDUCED_MOTION * (ROW_HEIGHT + ROW_GAP) - ROW_GAP };

typedef struct {
    bool naming; // a field takes every letter, so there is one only while the name is being typed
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

static void lay_out_dog(Shell *shell, Form *form, Area *rows) {
    Options *state = shell_state(shell);
    const Area name = cut_top(rows, ROW_HEIGHT, ROW_GAP);
    if (state->naming) {
        form_add(form, (Widget){WIDGET_FIELD, area_inset(name, 0, -3), NAME, shell->profile.name,
                                .field = &state->name});
    } else {
        form_button(form, name, form_text(form, "Name: %s", shell->profile.name), NAME);
    }
    int32_t *coat = &shell->preferences->coat;
    form_add(form, (Widget){WIDGET_STEPPER, cut_top(rows, ROW_HEIGHT, ROW_GAP), COAT,
                            form_text(form, "Coat %d of %d", *coat + 1, COATS), .value = coat,
                            .most = COATS - 1});
}

static void lay_out(Shell *shell, Form *form) {
    Options *state = shell_state(shell);
    Preferences *chosen = shell->preferences;
    Area page = form_dialog(form, "Settings", PAGE_WIDTH, ROWS_HEIGHT + GAP + BUTTON_HEIGHT);
    Area buttons = cut_bottom(&page, BUTTON_HEIGHT, GAP);
    state->lawn = cut_left(&page, DOG_WIDTH, 24);
    lay_out_dog(shell, form, &page);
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
    Options *state = shell_state(shell);
    char name[NAME_CAPACITY];
    TEXT_COPY(name, state->name.text);
    if (name[0] != '\0') {
        TEXT_COPY(shell->profile.name, name);
        TEXT_COPY(shell->preferences->name, name);
    }
    state->name = (TextField){0};
    state->naming = false;
}

// A name that was typed on the gamepad's screen of keys is taken on the way back from it.
static void update(Shell *shell) {
    const Options *state = shell_state(shell);
    if (!state->naming || shell_top(shell)->focus != NAME) {
        take_name(shell);
    }
    settings_save(shell->settings);
}

static void release(Shell *shell) {
    take_name(shell);
    settings_save(shell->settings);
}

static void choose(Shell *shell, int32_t choice) {
    Options *state = shell_state(shell);
    if (state->naming && (choice == NAME || choice == BACK)) {
        take_name(shell);
    } else if (choice == BACK) {
        shell_close(shell);
    } else if (choice == CONTROLS) {
        controls_open(shell);
    } else if (choice == NAME && shell->input.device == DEVICE_PAD) {
        typing_open(shell, "Your name", &state->name, false);
    } else if (choice == NAME) {
        state->naming = true;
    }
}

static void draw(Shell *shell, const Form *form) {
    const Options *state = shell_state(shell);
    const int32_t coat = shell->preferences->coat;
    draw_skin(form->canvas, state->lawn, SKIN_LAWN, 1);
    Area room = area_centred(state->lawn, state->lawn.w - 2 * GAP, 160);
    const Area line = cut_top(&room, 32, 10);
    const float width = text_extent(form->canvas, shell->profile.name, TEXT_BODY, line.w - 24, 0).x;
    draw_skin(form->canvas, area_centred(line, width + 24, line.h), SKIN_PLATE, 1);
    draw_text(form->canvas, shell->profile.name, area_inset(line, 12, 0),
              (TextStyle){TEXT_BODY, CREAM, .align = ALIGN_CENTRE});
    const Figure sitting = {.facing = FACING_DOWN, .gait = GAIT_REST, .stride = -1};
    field_view_draw_dog(backdrop_view(shell->backdrop), coat, &sitting,
                        canvas_sprite_square(form->canvas, room));
}

void options_open(Shell *shell) {
    static const ScreenKind kind = {
        lay_out, choose, update, draw, release, .state_size = sizeof(Options), .first_focus = NAME};
    shell_open(shell, &kind);
}
