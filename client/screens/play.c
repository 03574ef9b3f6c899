// The round itself.
#include "screens/screens.h"

enum { MENU = 1 };

static void lay_out(Shell *shell, Form *form) {
    form->pause = MENU;
    if (shell->input.device == DEVICE_MOUSE) {
        Area bounds = area_inset(shell->canvas.whole, HUD_MARGIN, HUD_MARGIN);
        Area row = cut_bottom(&bounds, 40, 0);
        form_button(form, cut_right(&row, 90, 0), "Menu", MENU);
    }
}

static void choose(Shell *shell, int32_t choice) {
    (void)choice;
    pause_open(shell);
}

static void draw(Shell *shell, const Form *form) {
    Visit *visit = shell->visit;
    if (visit->status.scene == NULL) {
        return;
    }
    Overlay overlay = {.canvas = &shell->canvas, .view = visit->view, .scene = visit->status.scene};
    for (int32_t i = 0; i < form->count; i++) {
        overlay_claim(&overlay, form->widgets[i].area);
    }
    const HudFacts facts = {.now = visit->status.now,
                            .link = visit->status.link,
                            .device = shell->input.device,
                            .bindings = shell->input.bindings,
                            .figures = shell->figures,
                            .frame_time = shell->frame_time};
    hud_draw(&visit->hud, &overlay, &facts);
}

void play_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, choose, .draw = draw, .steers = true};
    shell_open(shell, &kind);
}
