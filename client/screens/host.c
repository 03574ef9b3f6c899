// Setting up a game for friends, on a server inside this one.
#include <errno.h>

#include "base/files.h"
#include "base/text.h"
#include "level/level_file.h"
#include "screens/together.h"

enum { ADDRESS = 1, PASSWORD, BACK, START };
enum { PAGE_WIDTH = 540, PAGE_HEIGHT = 324, NAME_WIDTH = 104 };

static const char FIRST_LEVEL[] = "meadow";

typedef struct {
    TextField address, password;
} Host;

static void lay_out_field(Form *form, Area *page, const char *name, Widget field) {
    field.area = cut_top(page, FIELD_HEIGHT, GAP);
    form_label(form, cut_left(&field.area, NAME_WIDTH, 0), name,
               (TextStyle){TEXT_BODY, .colour = INK});
    form_add(form, field);
}

static void lay_out(Shell *shell, Form *form) {
    Host *state = shell_state(shell);
    const TextStyle note = {TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE};
    Area page = form_dialog(form, "Host a game", PAGE_WIDTH, PAGE_HEIGHT);
    form_label(form, cut_top(&page, 44, GAP),
               "The game runs on this computer. Friends on your network find it under Join, or "
               "use the invite that you get next.",
               note);
    lay_out_field(
        form, &page, "Address",
        (Widget){WIDGET_FIELD, .choice = ADDRESS, .text = "HOST:PORT", .field = &state->address});
    lay_out_field(form, &page, "Password",
                  (Widget){WIDGET_FIELD, .choice = PASSWORD, .text = "None",
                           .field = &state->password, .secret = true});
    form_label(form, cut_top(&page, 68, 0),
               "Friends outside your network cannot get in until your router forwards that UDP "
               "port to this computer, and you give your public address here. Otherwise, meet on "
               "a dedicated server.",
               note);
    Area row = cut_bottom(&page, BUTTON_HEIGHT, 0);
    form_button(form, cut_left(&row, 140, GAP), "Back", BACK);
    form_button(form, row, "Start hosting", START);
    form->back = BACK;
    form->pause = START;
}

// A server's own advice is about its flags.
static void explain(Problem *problem, uint16_t port) {
    if (strstr(problem->text, strerror(EADDRINUSE)) != NULL) {
        problem_set(problem,
                    "Another program is using UDP port %u, perhaps a Sheepdog that is hosting "
                    "already. Close it, or put another number after the colon in the address. "
                    "Join finds only games on port %d, so on another your friends need the invite.",
                    port, DEFAULT_PORT);
    }
}

static Session *serve(Shell *shell, uint16_t port, const char *password, Problem *problem) {
    Level level;
    if (!level_load(FIRST_LEVEL, &level, problem)) {
        return NULL;
    }
    ServerSettings settings = server_settings(&level);
    settings.address = (Address){shell->reach.listen_on, port};
    settings.name = shell->profile.name;
    settings.password = password[0] != '\0' ? password : NULL;
    settings.level_name = FIRST_LEVEL;
    settings.style = ROOM_LOBBY;
    // Friends remember this key. If it cannot be kept, the fresh one serves for today.
    Identity kept;
    if (identity_load(path_format("%s/host", shell->folder.text).text, &kept, problem)) {
        settings.identity = kept;
    }
    Session *session = home_session(shell, settings, problem);
    level_release(&level);
    if (session == NULL) {
        explain(problem, port);
    }
    return session;
}

static void start(Shell *shell, const Host *state) {
    Destination destination = {0};
    Invite typed;
    char host[PLACE_CAPACITY - sizeof ":65535"];
    uint16_t port = 0;
    Problem problem;
    TEXT_COPY(destination.password, state->password.text);
    const bool understood = invite_parse(state->address.text, &typed, &problem) &&
                            address_split(typed.place, host, sizeof host, &port, &problem);
    Session *session = understood ? serve(shell, port, destination.password, &problem) : NULL;
    if (session == NULL) {
        shell_top(shell)->focus = ADDRESS;
        notice_open(shell, "Could not host", &problem);
        return;
    }
    SDL_snprintf(destination.invite.place, PLACE_CAPACITY, "%s:%u", host, port);
    connecting_open(shell, VISIT_HOSTED, session, &destination);
}

static void choose(Shell *shell, int32_t choice) {
    Host *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice == ADDRESS && shell->input.device == DEVICE_PAD) {
        typing_open(shell, "Address", &state->address, false);
    } else if (choice == PASSWORD && shell->input.device == DEVICE_PAD) {
        typing_open(shell, "Password", &state->password, true);
    } else {
        start(shell, state);
    }
}

void host_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, choose, .state_size = sizeof(Host),
                                    .first_focus = START};
    Host *state = shell_open(shell, &kind);
    const uint32_t host = shell->reach.listen_on != 0 ? shell->reach.listen_on : os_local_host();
    text_field_insert(&state->address, address_text((Address){host, DEFAULT_PORT}).text);
}
