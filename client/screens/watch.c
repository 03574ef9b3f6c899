// Watching a replay. Its controls get out of the way while it plays untouched.
#include "hud/bearings.h"
#include "hud/parts.h"
#include "hud/wording.h"
#include "playback/playback.h"
#include "screens/screens.h"

enum { BAR = 1, PAUSE, SLOWER, FASTER, FOLLOW, BACK };
enum { CONTROLS_WIDTH = 732, PADDING = 10, ROW_HEIGHT = 36, ROW_GAP = 7 };
enum { SHOWN_FOR = 3 * SECOND, SETTLING = SECOND, STRIDES_IN_BAR = 20 };

typedef struct {
    Playback *playback;
    FieldView *view;
    Micros now; // which stands still when the picture does
    Hud hud;    // for its map and its folds
    Micros touched_at, played_at, updated_at;
    int32_t step, shown_step; // where the bar is, and where it was last put
    bool paused;
} Watch;

static Area controls_area(const Canvas *canvas) {
    Area bounds = area_inset(canvas->whole, HUD_MARGIN, HUD_MARGIN);
    const Area strip = cut_bottom(&bounds, 2 * (ROW_HEIGHT + PADDING) + ROW_GAP, 0);
    return area_centred(strip, CONTROLS_WIDTH, strip.h);
}

static const char *speed_words(Form *form, float speed) {
    return speed < 1 ? form_text(form, "1/%.0f", (double)(1 / speed))
                     : form_text(form, "%.0f×", (double)speed);
}

static const char *pause_words(const Watch *state) {
    if (playback_ended(state->playback)) {
        return "Again";
    }
    return state->paused ? "Play" : "Pause";
}

static void lay_out(Shell *shell, Form *form) {
    Watch *state = shell_state(shell);
    const Scene *scene = shell->replayed;
    form->back = BACK;
    form->pause = PAUSE;
    const bool playing = state->played_at == state->updated_at;
    if (playing && state->updated_at - state->touched_at > SHOWN_FOR) {
        return;
    }
    form_add(form, (Widget){.kind = WIDGET_PLATE, .area = controls_area(form->canvas)});
    Area rest = area_inset(controls_area(form->canvas), PADDING, PADDING);
    const Micros length = playback_length(state->playback);
    const int32_t steps = (int32_t)(length / STEP_TIME);
    form_add(form, (Widget){WIDGET_SLIDER, cut_top(&rest, ROW_HEIGHT, ROW_GAP), BAR,
                            form_text(form, "%s / %s", clock_words(scene->elapsed).text,
                                      clock_words(length).text),
                            .value = &state->step, .most = steps,
                            .stride = max32(steps / STRIDES_IN_BAR, STEPS_PER_SECOND)});
    form_button(form, cut_left(&rest, 100, 3 * ROW_GAP), pause_words(state), PAUSE);
    form_button(form, cut_left(&rest, 90, ROW_GAP), "Slower", SLOWER);
    form_label(form, cut_left(&rest, 36, ROW_GAP),
               speed_words(form, playback_speed(state->playback)),
               (TextStyle){TEXT_BODY, CREAM, .align = ALIGN_CENTRE});
    form_button(form, cut_left(&rest, 90, 3 * ROW_GAP), "Faster", FASTER);
    const Area back = cut_right(&rest, 90, 3 * ROW_GAP);
    form_button(form, rest, form_text(form, "Following %s", scene->dogs[scene->own_dog].name),
                FOLLOW);
    form_button(form, back, "Back", BACK);
}

static void choose(Shell *shell, int32_t choice) {
    Watch *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice == SLOWER || choice == FASTER) {
        playback_change_speed(state->playback, choice == FASTER ? 1 : -1);
    } else if (choice == FOLLOW) {
        playback_follow_next(state->playback, 1);
    } else if (playback_ended(state->playback)) {
        playback_seek(state->playback, 0);
        state->paused = false;
    } else {
        state->paused = !state->paused;
    }
}

// A person's dog is of more interest than a computer's.
static void follow_a_person(Playback *playback, const Scene *scene) {
    for (int32_t dog = MAX_DOGS - 1; dog >= 0; dog--) {
        if (scene->dogs[dog].present && !scene->dogs[dog].computer) {
            playback_follow(playback, dog);
        }
    }
}

// The picture goes on for a moment after a pause or a touch, so that the camera can settle.
static void update(Shell *shell) {
    Watch *state = shell_state(shell);
    const Micros now = os_now();
    playback_pause(state->playback, state->paused);
    if (state->step != state->shown_step) {
        playback_seek(state->playback, state->step * STEP_TIME);
    }
    Problem problem;
    shell->replayed = playback_update(state->playback, now, &problem);
    if (shell->replayed == NULL) {
        shell_close(shell);
        notice_open(shell, "The replay is damaged", &problem);
        return;
    }
    state->step = state->shown_step = (int32_t)(shell->replayed->elapsed / STEP_TIME);
    if (!state->paused && !playback_ended(state->playback)) {
        state->played_at = now;
    }
    if (now - max64(state->played_at, state->touched_at) < SETTLING) {
        state->now += now - state->updated_at;
        shell->stale = true;
    }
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

static void draw_field(Shell *shell) {
    const Watch *state = shell_state(shell);
    field_view_draw(state->view, shell->replayed, state->now);
}

static void draw(Shell *shell, const Form *form) {
    Watch *state = shell_state(shell);
    Overlay overlay = {.canvas = form->canvas,
                       .view = state->view,
                       .scene = shell->replayed,
                       .pane = form->canvas->whole};
    if (form->count > 0) {
        overlay_claim(&overlay, controls_area(form->canvas));
    }
    draw_losses(&overlay, draw_fold_count(&overlay, 0));
    draw_clock_and_map(&overlay, &state->hud.map);
    draw_name_tags(&overlay);
    if (!scene_is_over(shell->replayed)) {
        draw_markers(&overlay, &state->hud, state->now);
    }
}

static void release(Shell *shell) {
    Watch *state = shell_state(shell);
    hud_release(&state->hud);
    field_view_destroy(state->view);
    shell->replayed = NULL;
    playback_destroy(state->playback);
}

void watch_open(Shell *shell, Replay *replay) {
    static const ScreenKind kind = {
        lay_out,           choose,   update,     draw,
        release,           overhear, draw_field, .state_size = sizeof(Watch),
        .first_focus = BAR};
    Watch *state = shell_open(shell, &kind);
    state->view = field_view_create_beside(backdrop_view(shell->backdrop));
    field_view_set_calm(state->view, shell->preferences->reduced_motion);
    state->playback = playback_create(replay);
    state->touched_at = state->updated_at = os_now();
    update(shell);
    if (shell->replayed != NULL) {
        find_folds(&shell->replayed->level, state->hud.folds);
        follow_a_person(state->playback, shell->replayed);
    }
}
