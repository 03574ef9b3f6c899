// The menu over a visit. Having it open is a wish to pause, which alone is enough in a solo game.
#include "screens/roster.h"
#include "screens/together.h"

enum { RESUME = 1, RESTART, LOBBY, COPY, OPTIONS, HELP, LEAVE };
enum {
    MENU_WIDTH = 250,
    ROSTER_WIDTH = 330,
    MOST_ITEMS = 6,
    ITEM_HEIGHT = 44,
    ITEM_GAP = 9,
    NOTE_HEIGHT = 42
};

typedef struct {
    const char *text;
    int32_t choice;
} Item;

static int32_t list_items(const Shell *shell, Item items[MOST_ITEMS]) {
    const Visit *visit = shell->visit;
    int32_t count = 0;
    items[count++] = (Item){visit->act == ACT_ROUND ? "Resume" : "Back", RESUME};
    if (visit->kind == VISIT_SOLO) {
        items[count++] = (Item){"Start again", RESTART};
    } else {
        items[count++] = (Item){visit_copy_words(visit, shell->input.device), COPY};
    }
    if (visit->kind != VISIT_SOLO && visit->status.leads && visit->act == ACT_ROUND) {
        items[count++] = (Item){"Everyone to the lobby", LOBBY};
    }
    items[count++] = (Item){"Settings", OPTIONS};
    items[count++] = (Item){"How to play", HELP};
    items[count++] =
        (Item){visit->kind == VISIT_HOSTED ? "Leave and stop hosting" : "Leave", LEAVE};
    return count;
}

static void lay_out(Shell *shell, Form *form) {
    const Visit *visit = shell->visit;
    const Headcounts heads = count_heads(visit->status.company);
    const bool alone = visit->kind == VISIT_SOLO && heads.people == 1;
    const bool pausable = visit->act == ACT_ROUND && !scene_is_over(shell_scene(shell));
    const bool waiting = pausable && visit->kind != VISIT_SOLO && !shell_scene(shell)->paused;
    const char *heading = waiting ? "Play goes on" : "Paused";
    Item items[MOST_ITEMS];
    const int32_t count = list_items(shell, items);
    Area page = form_dialog(form, pausable ? heading : "Menu",
                            alone ? MENU_WIDTH : MENU_WIDTH + ROSTER_WIDTH + 18,
                            (float)count * (ITEM_HEIGHT + ITEM_GAP) + NOTE_HEIGHT);
    form_label(
        form, cut_bottom(&page, NOTE_HEIGHT, ITEM_GAP),
        waiting
            ? form_text(form,
                        "The round pauses when everyone with a dog opens this menu: %d of %d have.",
                        heads.pausing, heads.players)
            : "During play, F2 or Start on a spare gamepad adds a player.",
        (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    if (!alone) {
        roster_lay_out(shell, form, cut_right(&page, ROSTER_WIDTH, 18),
                       *(int32_t *)shell_state(shell));
    }
    for (int32_t i = 0; i < count; i++) {
        form_button(form, cut_top(&page, ITEM_HEIGHT, ITEM_GAP), items[i].text, items[i].choice);
    }
    form->back = form->pause = RESUME;
    form_keep_focus(form, RESUME);
}

static void choose(Shell *shell, int32_t choice) {
    if (roster_choose(shell, choice, shell_state(shell))) {
        return;
    }
    if (choice == COPY) {
        visit_copy_invite(shell->visit);
    } else if (choice == OPTIONS) {
        options_open(shell);
    } else if (choice == HELP) {
        help_open(shell);
    } else if (choice == LEAVE) {
        shell_leave_visit(shell);
    } else {
        if (choice != RESUME) {
            visit_ask(shell->visit, choice == RESTART ? ASK_START : ASK_LOBBY, 0);
        }
        shell_close(shell);
    }
}

static void draw(Shell *shell, const Form *form) {
    roster_draw(shell, form);
}

static void release(Shell *shell) {
    shell->visit->pausing = false;
}

void pause_open(Shell *shell) {
    static const ScreenKind kind = {lay_out,
                                    choose,
                                    .draw = draw,
                                    .release = release,
                                    .state_size = sizeof(int32_t), // the roster's page
                                    .first_focus = RESUME};
    shell_open(shell, &kind);
    shell->visit->pausing = shell->visit->act == ACT_ROUND;
}
