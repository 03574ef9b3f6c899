#include "app/app.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/os.h"
#include "screens/screens.h"
#include "ui/form_events.h"
#include "ui/shapes.h"
#include "ui/widgets.h"

enum {
    IDLE_NAP = 20 * MILLISECOND,
    THRIFT = 12, // drifting scenery aims to keep the game under one part in this many of a core
};

static void draw(App *app);

// A player who has never given a name gets a collie's, and the same one each time.
static void name_player(Profile *profile, const Preferences *preferences) {
    static const char *const collies[] = {"Shep",  "Bramble", "Pip",  "Maisie",
                                          "Scout", "Bracken", "Juno", "Wren"};
    const char *collie = collies[profile->identity.public_key[0] % COUNT_OF(collies)];
    if (profile->name[0] == '\0') {
        SDL_strlcpy(profile->name, preferences->name[0] != '\0' ? preferences->name : collie,
                    sizeof profile->name);
    }
}

App *app_create(const char *folder, const Profile *profile, SoloSettings solo, Problem *problem) {
    App *app = allocate(1, sizeof *app);
    Shell *shell = &app->shell;
    shell->folder = path_format("%s", folder);
    shell->settings = settings_open(folder);
    shell->preferences = settings_preferences(shell->settings);
    shell->input.bindings = &shell->preferences->bindings;
    shell->bests = bests_open(folder);
    shell->worker = worker_create();
    shell->reach = (Reach){address_loopback(0).host, address_loopback(DEFAULT_PORT)};
    bookmark_claim(&shell->bookmark, folder);
    if (display_open(&app->display, problem) &&
        canvas_open(&shell->canvas, app->display.renderer, problem)) {
        shell->backdrop = backdrop_create(app->display.renderer, problem);
    }
    if (shell->backdrop == NULL) {
        app_destroy(app);
        return NULL;
    }
    shell->profile = *profile;
    name_player(&shell->profile, shell->preferences);
    shell->solo = solo;
    app->now = app->attended_at = os_now();
    title_open(shell);
    display_set_full_screen(&app->display, shell->preferences->full_screen);
    draw(app);
    display_present(&app->display);
    speaker_open(&app->speaker, shell->worker);
    return app;
}

static void close_screens(Shell *shell) {
    shell_abandon_visit(shell);
    while (shell->depth > 0) {
        shell_close(shell);
    }
}

void app_destroy(App *app) {
    close_screens(&app->shell);
    worker_destroy(app->shell.worker);
    speaker_close(&app->speaker);
    backdrop_destroy(app->shell.backdrop);
    canvas_close(&app->shell.canvas);
    display_close(&app->display);
    bookmark_release(&app->shell.bookmark);
    bests_close(app->shell.bests);
    settings_close(app->shell.settings);
    free(app);
}

static void tell_screen(App *app, const MenuEvent *event) {
    Shell *shell = &app->shell;
    shell_lay_out(shell, &app->form);
    const Response response = form_respond(&app->form, event);
    if (response.choice != NO_CHOICE) {
        speaker_cue(&app->speaker, response.choice == app->form.back ? CUE_BACK : CUE_CHOOSE);
        shell_top(shell)->kind->choose(shell, response.choice);
    } else if (response.moved) {
        speaker_cue(&app->speaker, CUE_MOVE);
    }
}

static void obey(App *app, const Intent *intent) {
    Shell *shell = &app->shell;
    if (shell_hear_players(shell, intent)) {
        return;
    }
    if (intent->menu.command == MENU_FULL_SCREEN) {
        shell->preferences->full_screen = !shell->preferences->full_screen;
        settings_save(shell->settings);
    } else if (intent->menu.command == MENU_FIGURES) {
        shell->figures = !shell->figures;
    } else if (intent->menu.command != MENU_NOTHING) {
        tell_screen(app, &intent->menu);
    }
}

// True if anything came that could change the picture.
static bool read_events(App *app) {
    bool stirred = false;
    SDL_Event event;
    while (app->shell.depth > 0 && SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT) {
            close_screens(&app->shell);
            break;
        }
        const Intent intent = input_read(&app->shell.input, &event);
        const ScreenKind *kind = shell_top(&app->shell)->kind;
        if (kind->overhear != NULL && kind->overhear(&app->shell, &event)) {
            stirred = true;
            continue;
        }
        if (intent.menu.command != MENU_NOTHING) {
            app->attended_at = os_now();
        }
        stirred = stirred || intent.menu.command != MENU_NOTHING || event.type == SDL_WINDOWEVENT;
        obey(app, &intent);
    }
    const Intent again = pads_repeat(&app->shell.input.pads, SDL_GetTicks());
    if (app->shell.depth > 0 && again.menu.command != MENU_NOTHING) {
        obey(app, &again);
        return true;
    }
    return stirred;
}

static void update(App *app, bool visible) {
    Shell *shell = &app->shell;
    const Micros before = app->now;
    const int32_t depth = shell->depth;
    app->now = os_now();
    worker_collect(shell->worker);
    if (shell->visit != NULL) {
        shell_follow_visit(shell);
    }
    if (shell_top(shell)->kind->update != NULL) {
        shell_top(shell)->kind->update(shell);
    }
    speaker_update(&app->speaker, shell->preferences,
                   shell->replayed != NULL ? shell->replayed : shell_scene(shell), app->now);
    if (shell->visit != NULL) {
        speaker_cue(&app->speaker, shell->visit->cue);
        app->attended_at = app->now; // so that the menus are lively on the way back
    }
    shell->stale |= shell->depth != depth;
    if (shell_scene(shell) != NULL) {
        shell->stale |= shell->visit->moving;
        shell->drifting |= shell->visit->drifting;
    } else if (visible && shell_top(shell)->kind->lively && !shell->preferences->reduced_motion) {
        shell->drifting |=
            backdrop_advance(shell->backdrop, app->now - before, app->now - app->attended_at);
    }
}

// Trouble with the player's files waits until there is no round to interrupt. True if there is
// news.
static bool mind_folder(App *app) {
    Shell *shell = &app->shell;
    display_set_full_screen(&app->display, shell->preferences->full_screen);
    const bool fresh = bests_update(shell->bests);
    Problem trouble;
    if (shell->visit != NULL || shell->replayed != NULL || shell->depth == MAX_SCREENS) {
        return fresh;
    }
    if (settings_take_trouble(shell->settings, &trouble)) {
        notice_open(shell, "About your settings", &trouble);
        return true;
    }
    if (bests_take_trouble(shell->bests, &trouble)) {
        notice_open(shell, "Medals cannot be kept", &trouble);
        return true;
    }
    return fresh;
}

// An input method would swallow the dog's keys, so it is on only where there is a field to type in.
static void suit_devices(const App *app) {
    const bool typing = form_field(&app->form) != NULL;
    if (typing && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!typing && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
    SDL_ShowCursor(app->shell.visit == NULL || app->shell.input.device == DEVICE_MOUSE);
}

// One background brightens into view after another.
static void draw_background(App *app) {
    Shell *shell = &app->shell;
    void (*const own)(Shell *) = shell_top(shell)->kind->draw_behind;
    if (shell_scene(shell) != NULL) {
        visit_draw_field(shell->visit, &shell->canvas, shell->preferences->reduced_motion);
    } else if (own != NULL) {
        own(shell);
    } else {
        backdrop_draw(shell->backdrop, &shell->canvas);
    }
    if (own != app->background) {
        app->background = own;
        app->background_at = app->now;
    }
    shell->stale |= draw_dawn(&shell->canvas, app->now - app->background_at);
}

static void draw(App *app) {
    Shell *shell = &app->shell;
    shell_lay_out(shell, &app->form);
    draw_background(app);
    draw_form(&app->form);
    if (shell_top(shell)->kind->draw != NULL) {
        shell_top(shell)->kind->draw(shell, &app->form);
    }
    SDL_RenderFlush(app->display.renderer);
    shell->frame_time += (os_now() - app->now - shell->frame_time) / 16;
}

// Where pictures are costly, as they are with no graphics card, there is one to a step.
static bool can_spare_a_picture(const App *app) {
    const Micros cost = os_usage().cpu - app->cpu_when_drawn;
    return app->now - app->drawn_at >= min64(cost * THRIFT, STEP_TIME);
}

bool app_turn(App *app) {
    Shell *shell = &app->shell;
    const bool stirred = read_events(app);
    if (shell->depth == 0) {
        return false;
    }
    const bool visible = display_is_visible(&app->display);
    update(app, visible);
    const bool news = mind_folder(app);
    if (visible &&
        (stirred || news || shell->stale || (shell->drifting && can_spare_a_picture(app)))) {
        shell->stale = shell->drifting = false;
        app->drawn_at = app->now;
        app->cpu_when_drawn = os_usage().cpu;
        draw(app);
        suit_devices(app);
        display_present(&app->display);
    } else {
        os_sleep(IDLE_NAP);
    }
    return true;
}
