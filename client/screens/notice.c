// Says what went wrong, as a sentence.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "screens/screens.h"

enum { BACK = 1 };
enum { TEXT_WIDTH = 500, TEXT_HEIGHT = 300 };

typedef struct {
    const char *heading;
    Problem problem;
} Notice;

static void lay_out(Shell *shell, Form *form) {
    const Notice *state = shell_state(shell);
    const char *text = state->problem.text;
    const float height = text_extent(form->canvas, text, TEXT_BODY, TEXT_WIDTH, TEXT_HEIGHT).y;
    Area page = form_dialog(form, state->heading, TEXT_WIDTH, height + 2 * GAP + BUTTON_HEIGHT);
    form_label(form, cut_top(&page, height, 2 * GAP), text,
               (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
    form_button(form, area_centred(page, 160, page.h), "Back", BACK);
    form->back = BACK;
}

void notice_open(Shell *shell, const char *heading, const Problem *problem) {
    static const ScreenKind kind = {lay_out, shell_dismiss, .state_size = sizeof(Notice),
                                    .first_focus = BACK};
    Notice *state = shell_open(shell, &kind);
    state->heading = heading;
    char *text = state->problem.text;
    text_clean(text, sizeof state->problem.text, problem->text, strlen(problem->text));
    // Problems are worded to follow a program's name. A path or an address keeps its case.
    if (strspn(text, "abcdefghijklmnopqrstuvwxyz") == strcspn(text, " ")) {
        text[0] = (char)toupper((unsigned char)text[0]);
    }
    if (text[0] != '\0' && strchr(".!?", text[strlen(text) - 1]) == NULL) {
        SDL_strlcat(text, ".", sizeof state->problem.text);
    }
}
