// Saying something to the room. During a round it keeps to a corner, and the field stays in sight.
#include "base/text.h"
#include "screens/together.h"

enum { LINE = 1, BACK, SEND, FIRST_PHRASE };
enum { PAGE_WIDTH = 460, PHRASE_HEIGHT = 36, MOST_LINES = 10, PHRASE_COUNT = 4 };

// For a player with no keyboard to hand.
static const char *const PHRASES[PHRASE_COUNT] = {"Ready!", "Wait!", "Help!", "Well done!"};

void lay_out_talk(Form *form, Area area, const Talk *talk) {
    for (int32_t age = 0; age < MOST_LINES && talk_line(talk, age) != NULL; age++) {
        const TalkLine *line = talk_line(talk, age);
        const float height = talk_line_height(form->canvas, line, area.w);
        if (height > area.h && age > 0) {
            break;
        }
        form_label(form, cut_bottom(&area, SDL_min(height, area.h), 0), line->text,
                   (TextStyle){TEXT_BODY, .colour = line->notice ? FADED_INK : INK});
    }
}

static Area lay_out_corner(Form *form, float height) {
    Area bounds = area_inset(form->canvas->whole, HUD_MARGIN, HUD_MARGIN);
    Area panel = cut_bottom(&bounds, height + 2 * GAP, 0);
    panel.w = PAGE_WIDTH + 2 * GAP;
    form_add(form, (Widget){.kind = WIDGET_PLATE, .area = panel});
    return area_inset(panel, GAP, GAP);
}

static void lay_out(Shell *shell, Form *form) {
    Visit *visit = shell->visit;
    const bool with_pad = visit->sources[visit->typist] >= SOURCE_FIRST_PAD;
    const float controls = with_pad ? FIELD_HEIGHT + PHRASE_HEIGHT + 8 : FIELD_HEIGHT;
    Area page = visit->act == ACT_ROUND
                    ? lay_out_corner(form, controls + 98)
                    : form_dialog(form, "Chat", PAGE_WIDTH + 100, controls + 220);
    const Area phrases = with_pad ? cut_bottom(&page, PHRASE_HEIGHT, 8) : page;
    Area row = cut_bottom(&page, FIELD_HEIGHT, 8);
    const Area send = cut_right(&row, 90, 8);
    form_add(form, (Widget){WIDGET_FIELD, row, LINE, "Say something", .field = &visit->draft});
    form_button(form, send, visit->draft.text[0] != '\0' ? "Send" : "Close", SEND);
    for (int32_t i = 0; with_pad && i < PHRASE_COUNT; i++) {
        form_button(form, area_column(phrases, i, PHRASE_COUNT, 8), PHRASES[i], FIRST_PHRASE + i);
    }
    form_add(form, (Widget){.kind = WIDGET_WELL, .area = page});
    lay_out_talk(form, area_inset(page, GAP, 6), &visit->talk);
    form->back = BACK;
    form->pause = SEND;
    form_keep_focus(form, LINE);
}

// What does not fit in one message stays in the field, to go in the next.
static void send_draft(Visit *visit, int32_t seat) {
    char whole[FIELD_CAPACITY];
    char sent[CHAT_CAPACITY];
    TEXT_COPY(whole, visit->draft.text);
    TEXT_COPY(sent, whole);
    if (sent[0] == '\0' || session_ask(visit->session, seat, ASK_SAY, 0, sent)) {
        visit->draft = (TextField){0};
        text_field_insert(&visit->draft, whole + strlen(sent));
    }
}

static void choose(Shell *shell, int32_t choice) {
    Visit *visit = shell->visit;
    const int32_t seat = visit->typist;
    if (choice == LINE && shell->input.device == DEVICE_PAD) {
        shell_top(shell)->focus = SEND;
        typing_open(shell, "Say something", &visit->draft, false);
        return;
    }
    if (choice >= FIRST_PHRASE) {
        session_ask(visit->session, seat, ASK_SAY, 0, PHRASES[choice - FIRST_PHRASE]);
    } else if (choice != BACK) {
        send_draft(visit, seat);
    }
    if (choice == BACK || choice >= FIRST_PHRASE || visit->draft.text[0] == '\0') {
        shell_close(shell);
    }
}

static void draw(Shell *shell, const Form *form) {
    if (shell->visit->act == ACT_ROUND) {
        draw_round(shell, form, true);
    }
}

static void release(Shell *shell) {
    shell->visit->typist = NOBODY;
}

void chat_open(Shell *shell, int32_t seat) {
    static const ScreenKind kind = {lay_out, choose, .draw = draw, .release = release,
                                    .first_focus = LINE};
    shell->visit->typist = seat;
    shell_open(shell, &kind);
}
