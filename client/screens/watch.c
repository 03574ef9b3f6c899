// Watching a replay. Its controls get out of the way while it plays untouched.
#include "hud/parts.h"
#include "hud/wording.h"
#include "playback/playback.h"
#include "screens/screens.h"

enum { BAR = 1, PAUSE, SPEED, FOLLOW, BACK };
enum { CONTROLS_WIDTH = 732, ROW_HEIGHT = 38, ROW_GAP = 7 };
enum { SHOWN_FOR = 3 * SECOND, SETTLING = SECOND, STRIDES_IN_BAR = 20, SPEEDS = 6, TRUE_SPEED = 2 };

typedef struct {
    Playback *playback;
    LevelMap map;
    Micros touched_at, played_at, updated_at;
    // What the widgets hold. The first two are compared with what was last put there.
    int32_t step, shown_step;
    int32_t speed, played_speed;
    int32_t followed; // among the dogs that are on the field
    int32_t dog_count, dogs[MAX_DOGS];
    bool paused;
} Watch;

static Area controls_area(const Canvas *canvas) {
    Area bounds = area_inset(canvas->whole, HUD_MARGIN, HUD_MARGIN);
    const Area strip = cut_bottom(&bounds, 2 * ROW_HEIGHT + ROW_GAP, 0);
    return area_centred(strip, CONTROLS_WIDTH, strip.h);
}

static const char *speed_words(int32_t speed) {
    static const char *const words[SPEEDS] = {"¼ speed",  "½ speed",  "1× speed",
                                              "2× speed", "4× speed", "8× speed"};
    return words[speed];
}

static const char *pause_words(const Watch *state) {
    if (playback_ended(state->playback)) {
        return "Again";
    }
    return state->paused ? "Play" : "Pause";
}

static void lay_out(Shell *shell, Form *form) {
    Watch *state = shell_state(shell);
    const Scene *scene = shell->screening.scene;
    form->back = BACK;
    form->pause = PAUSE;
    const bool playing = state->played_at == state->updated_at;
    if (playing && state->updated_at - state->touched_at > SHOWN_FOR) {
        return;
    }
    Area rest = controls_area(form->canvas);
    const Micros length = playback_length(state->playback);
    const int32_t steps = (int32_t)(length / STEP_TIME);
    form_add(form, (Widget){WIDGET_SLIDER, cut_top(&rest, ROW_HEIGHT, ROW_GAP), BAR,
                            form_text(form, "%s / %s", clock_words(scene->elapsed).text,
                                      clock_words(length).text),
                            .value = &state->step, .most = steps,
                            .stride = max32(steps / STRIDES_IN_BAR, STEPS_PER_SECOND)});
    form_button(form, cut_left(&rest, 120, ROW_GAP), pause_words(state), PAUSE);
    form_add(form, (Widget){WIDGET_STEPPER, cut_left(&rest, 170, ROW_GAP), SPEED,
                            speed_words(state->speed), .value = &state->speed, .most = SPEEDS - 1});
    const Area back = cut_right(&rest, 120, ROW_GAP);
    form_add(form, (Widget){WIDGET_STEPPER, rest, FOLLOW,
                            form_text(form, "Following %s", scene->dogs[scene->own_dog].name),
                            .value = &state->followed, .most = max32(state->dog_count - 1, 0)});
    form_button(form, back, "Back", BACK);
}

static void choose(Shell *shell, int32_t choice) {
    Watch *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (playback_ended(state->playback)) {
        playback_seek(state->playback, 0);
        state->paused = false;
    } else {
        state->paused = !state->paused;
    }
}

static void obey_widgets(Watch *state) {
    playback_pause(state->playback, state->paused);
    playback_change_speed(state->playback, state->speed - state->played_speed);
    state->played_speed = state->speed;
    if (state->step != state->shown_step) {
        playback_seek(state->playback, state->step * STEP_TIME);
    }
    playback_follow(state->playback, state->dogs[state->followed]);
}

static void set_widgets(Watch *state, const Scene *scene) {
    state->step = state->shown_step = (int32_t)(scene->elapsed / STEP_TIME);
    state->dog_count = state->followed = 0;
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        if (scene->dogs[dog].present) {
            state->followed = dog == scene->own_dog ? state->dog_count : state->followed;
            state->dogs[state->dog_count++] = dog;
        }
    }
}

// The picture goes on for a moment after a pause or a touch, so that the camera can settle.
static void update(Shell *shell) {
    Watch *state = shell_state(shell);
    Screening *screening = &shell->screening;
    const Micros now = os_now();
    obey_widgets(state);
    Problem problem;
    screening->scene = playback_update(state->playback, now, &problem);
    if (screening->scene == NULL) {
        shell_close(shell);
        notice_open(shell, "The replay is damaged", &problem);
        return;
    }
    set_widgets(state, screening->scene);
    if (!state->paused && !playback_ended(state->playback)) {
        state->played_at = now;
    }
    screening->moving = now - max64(state->played_at, state->touched_at) < SETTLING;
    screening->now += screening->moving ? now - state->updated_at : 0;
    state->updated_at = now;
}

static bool overhear(Shell *shell, const SDL_Event *event) {
    Watch *state = shell_state(shell);
    const bool leans =
        event->type == SDL_CONTROLLERAXISMOTION && abs32(event->caxis.value) > INT16_MAX / 2;
    if (leans || event->type == SDL_KEYDOWN || event->type == SDL_MOUSEMOTION ||
        event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONDOWN) {
        state->touched_at = os_now();
    }
    return false;
}

static void draw(Shell *shell, const Form *form) {
    Watch *state = shell_state(shell);
    const Screening *screening = &shell->screening;
    Overlay overlay = {.canvas = form->canvas,
                       .view = screening->view,
                       .scene = screening->scene,
                       .pane = form->canvas->whole};
    if (form->count > 0) {
        overlay_claim(&overlay, controls_area(form->canvas));
    }
    draw_losses(&overlay, draw_fold_count(&overlay, 0));
    if (!overlay_sees_whole_field(&overlay)) {
        draw_minimap(&overlay, &state->map);
    }
    draw_clock(&overlay, ALIGN_CENTRE);
    draw_name_tags(&overlay);
}

static void release(Shell *shell) {
    Watch *state = shell_state(shell);
    level_map_release(&state->map);
    field_view_destroy(shell->screening.view);
    shell->screening = (Screening){0};
    playback_destroy(state->playback);
}

void watch_open(Shell *shell, Replay *replay) {
    static const ScreenKind kind = {
        lay_out,           choose, update, draw, release, overhear, .state_size = sizeof(Watch),
        .first_focus = BAR};
    Problem problem;
    FieldView *view = field_view_create(shell->canvas.renderer, &problem);
    if (view == NULL) {
        replay_close(replay);
        notice_open(shell, "The replay cannot be played", &problem);
        return;
    }
    field_view_set_calm(view, shell->preferences->reduced_motion);
    shell->screening.view = view;
    Watch *state = shell_open(shell, &kind);
    state->playback = playback_create(replay);
    state->speed = state->played_speed = TRUE_SPEED;
    state->touched_at = state->updated_at = os_now();
    update(shell);
}
