#include "app/display.h"

#include <SDL_image.h>

#include "base/numbers.h"
#include "base/os.h"
#include "ui/icons.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    LEAST_WIDTH = 426,
    LEAST_HEIGHT = 300,
    USUAL_RATE = 60,
    DESKTOP_DOTS = 480, // from top to bottom, for the pointer
};

// With no display, SDL falls back to a driver that shows nothing, and does not say so.
static bool shows_nothing_unasked(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return (asked == NULL || asked[0] == '\0') &&
           (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0);
}

// A window can do without either. SDL frees the pointer when it quits.
static void set_icon_and_pointer(SDL_Window *window, int desktop_height) {
    SDL_Surface *icon = IMG_Load(os_shipped_path("sprites/icon.png").text);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    SDL_Surface *pointer = icon_surface(ICON_POINTER, max32(desktop_height / DESKTOP_DOTS, 2));
    SDL_SetCursor(SDL_CreateColorCursor(pointer, 0, 0));
    SDL_FreeSurface(pointer);
}

bool display_open(Display *display, Problem *problem) {
    *display = (Display){0};
    SDL_SetHint(SDL_HINT_APP_NAME, "Sheepdog");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) {
        return FAIL(problem, "cannot open a display: %s", SDL_GetError());
    }
    if (shows_nothing_unasked()) {
        return FAIL(problem, "there is no display to open a window on. Start the game from a "
                             "desktop, or run sheepdog-server to host without one");
    }
    SDL_Rect desktop = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desktop);
    display->window =
        SDL_CreateWindow("Sheepdog", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         min32(USUAL_WIDTH, desktop.w), min32(USUAL_HEIGHT, desktop.h),
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (display->window != NULL) {
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    if (display->renderer == NULL) {
        return FAIL(problem, "cannot open a window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(display->window, LEAST_WIDTH, LEAST_HEIGHT);
    set_icon_and_pointer(display->window, desktop.h);
    SDL_ShowWindow(display->window);
    return true;
}

void display_close(Display *display) {
    if (display->renderer != NULL) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window != NULL) {
        SDL_DestroyWindow(display->window);
    }
    SDL_Quit();
}

bool display_is_visible(const Display *display) {
    return (SDL_GetWindowFlags(display->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

void display_set_full_screen(Display *display, bool full) {
    if (full != display->full_screen) {
        display->full_screen = full;
        SDL_SetWindowFullscreen(display->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

// Some drivers promise vsync and do not wait. Our own pace is a little faster than the display's,
// so that it never holds back one that does.
void display_present(Display *display) {
    SDL_RenderPresent(display->renderer);
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    const Micros period = SECOND / ((mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_RATE) + 1);
    const Micros now = os_now();
    display->next_frame = max64(display->next_frame + period, now - period);
    if (display->next_frame > now) {
        os_sleep(display->next_frame - now);
    }
}
