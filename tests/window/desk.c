#include "window/desk.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/os.h"
#include "level/level_file.h"
#include "support/scratch.h"

int desk_set_up(void **state) {
    Desk *desk = allocate(1, sizeof *desk);
    const Profile profile = {identity_generate(), .name = "Tester"};
    Problem problem;
    desk->folder = scratch_make();
    desk->app = app_create(desk->folder.text, &profile, (SoloSettings){.seeded = true, .seed = 6},
                           &problem);
    if (desk->app == NULL) {
        print_error("%s\n", problem.text);
        free(desk);
        return -1;
    }
    SDL_SetWindowSize(desk->app->display.window, 480, 320);
    desk_turn(desk);
    *state = desk;
    return 0;
}

int desk_clear(void **state) {
    Desk *desk = *state;
    app_destroy(desk->app);
    netplay_destroy(desk->friend);
    server_destroy(desk->server);
    scratch_remove(&desk->folder);
    free(desk);
    return 0;
}

AddressText desk_serve(Desk *desk, const char *level) {
    Level loaded;
    Problem problem;
    assert_true(level_load(level, &loaded, &problem));
    ServerSettings settings = server_settings(&loaded);
    settings.seeded = true;
    desk->server = server_create(&settings, &problem);
    assert_non_null(desk->server);
    level_release(&loaded);
    return address_text(server_address(desk->server));
}

void desk_turn(Desk *desk) {
    if (desk->server != NULL) {
        server_update(desk->server, os_now());
    }
    if (desk->friend != NULL) {
        netplay_update(desk->friend, os_now());
    }
    desk->running = app_turn(desk->app);
}

const Widget *desk_find(const Desk *desk, const char *words) {
    const Form *form = &desk->app->form;
    for (const Widget *widget = form->widgets; widget < form->widgets + form->count; widget++) {
        if (widget->text != NULL && strstr(widget->text, words) != NULL) {
            return widget;
        }
    }
    return NULL;
}

void desk_tap(Desk *desk, SDL_Scancode key) {
    tap(key);
    desk_turn(desk);
}

void desk_press(Desk *desk, SDL_GameControllerButton button) {
    pad_button(&desk->pad, button, SDL_PRESSED);
    SDL_PumpEvents();
    pad_button(&desk->pad, button, SDL_RELEASED);
    desk_turn(desk);
}

void desk_click(Desk *desk, const char *words) {
    const Widget *widget = desk_find(desk, words);
    if (widget == NULL) {
        fail_msg("nothing on the screen says \"%s\"", words);
        return;
    }
    const SDL_Rect place = canvas_pixels(&desk->app->shell.canvas, widget->area);
    click_at(desk->app->display.window,
             (SDL_Point){place.x + place.w * 3 / 4, place.y + place.h / 2});
    desk_turn(desk);
}

const char *desk_focus(const Desk *desk) {
    return form_find(&desk->app->form, *desk->app->form.focus)->text;
}
