// The round itself.
#include "screens/together.h"

enum { MENU = 1 };

static void lay_out(Shell *shell, Form *form) {
    form->pause = MENU;
    if (shell->input.device == DEVICE_MOUSE) {
        Area bounds = area_inset(shell->canvas.whole, HUD_MARGIN, HUD_MARGIN);
        Area row = cut_bottom(&bounds, 40, 0);
        form_button(form, cut_right(&row, 90, 0), "Menu", MENU);
    } else {
        *form->focus = NO_CHOICE; // or a bark would press it
    }
}

static void choose(Shell *shell, int32_t choice) {
    (void)choice;
    pause_open(shell);
}

void draw_round(Shell *shell, const Form *form, bool typing) {
    visit_draw_hud(shell->visit, form,
                   (HudFacts){.bindings = shell->input.bindings,
                              .typing = typing,
                              .figures = shell->figures,
                              .frame_time = shell->frame_time});
}

static void draw(Shell *shell, const Form *form) {
    draw_round(shell, form, false);
}

void play_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, choose, .draw = draw, .steers = true};
    shell_open(shell, &kind);
}
