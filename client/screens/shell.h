// The stack of screens and what they share. Only the top screen is shown and hears the player.
//
// To add a screen: write a ScreenKind and a function that opens it, as docs/architecture.md says.
#pragma once

#include "backdrop/backdrop.h"
#include "base/worker.h"
#include "screens/visit.h"
#include "session/bookmark.h"
#include "settings/bests.h"
#include "settings/settings.h"
#include "ui/form.h"

enum { MAX_SCREENS = 12 };

typedef struct Shell Shell;

// The functions act on the top screen, whose state shell_state gives. The first two are required.
typedef struct {
    void (*lay_out)(Shell *shell, Form *form);
    void (*choose)(Shell *shell, int32_t choice);
    void (*update)(Shell *shell);
    void (*draw)(Shell *shell, const Form *form); // over the widgets
    void (*release)(Shell *shell);
    bool (*overhear)(Shell *shell, const SDL_Event *event); // true keeps it from the widgets
    void (*draw_behind)(Shell *shell);                      // in place of the backdrop
    size_t state_size;
    int32_t first_focus;
    bool lively; // the dogs behind it keep herding
    bool steers; // the player's controls reach the dog
} ScreenKind;

typedef struct {
    const ScreenKind *kind;
    void *state;
    int32_t focus;
} Screen;

// How far Host and Join go. They keep to loopback until they are told otherwise.
typedef struct {
    uint32_t listen_on; // 0 for every address
    Address search_at;
} Reach;

struct Shell {
    Canvas canvas;
    Input input;
    Path folder; // the player's own
    Settings *settings;
    Preferences *preferences; // the settings'
    Bests *bests;
    Worker *worker; // for what must be read from the disk
    Backdrop *backdrop;
    const Scene *replayed; // heard in place of the menus' tune; NULL unless one is being watched
    Visit *visit;          // NULL when there is none
    int32_t visit_depth;   // how many screens were open when it began
    Bookmark bookmark;
    Reach reach;
    Profile profile;
    SoloSettings solo; // what the command line asked for
    bool figures;      // F3
    bool stale;        // a screen has changed by itself, and wants drawing
    bool drifting;     // only scenery has moved, which can do with fewer pictures
    Micros frame_time;
    int32_t depth; // the game ends when it falls to 0
    Screen screens[MAX_SCREENS];
};

// Returns the new screen's state, zeroed.
void *shell_open(Shell *shell, const ScreenKind *kind);
void shell_close(Shell *shell);

// Those that were opened since the visit began.
void shell_close_visit_screens(Shell *shell);

// Each closes them and ends the visit. After the second, a game that is started again goes back.
void shell_leave_visit(Shell *shell);
void shell_abandon_visit(Shell *shell);

// visit_flow.c. Updates the visit, and opens whatever screen it now calls for.
void shell_follow_visit(Shell *shell);

// visit_controls.c. True if that has used the intent up, and the top screen must not hear it.
bool shell_hear_players(Shell *shell, const Intent *intent);

static inline Screen *shell_top(Shell *shell) {
    return &shell->screens[shell->depth - 1];
}

static inline void *shell_state(Shell *shell) {
    return shell_top(shell)->state;
}

// The visit's, or NULL if there is none to show.
static inline const Scene *shell_scene(const Shell *shell) {
    return shell->visit != NULL ? shell->visit->status.seats[0].scene : NULL;
}

// A `choose` for a screen whose every choice closes it.
void shell_dismiss(Shell *shell, int32_t choice);

// Lists the top screen's widgets.
void shell_lay_out(Shell *shell, Form *form);
