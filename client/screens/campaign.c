// The campaign as a road with twelve stops, along which the player's dog runs to the one chosen.
#include <math.h>

#include "backdrop/overworld.h"
#include "base/text.h"
#include "hud/medal.h"
#include "hud/overlay.h"
#include "hud/wording.h"
#include "screens/catalogue.h"
#include "screens/home.h"
#include "ui/skins.h"

enum { BACK = 1, GO, COUNTRY, FIRST_STOP };
enum { PANEL_WIDTH = 744, PANEL_HEIGHT = 146, STOP_HEIGHT = 54, END_BUTTON = 66 };
enum { POST_RISE = 36, POST_WIDTH = 40, POST_HEIGHT = 30, TALLY_WIDTH = 66 };

// Stops a second. The dog goes faster the further it has to go.
static const float LEAST_SPEED = 1.3F;
static const float SPEED_FOR_A_STOP = 2.6F;

typedef struct {
    int32_t stop; // the choice of the selected one
    struct {
        char title[TITLE_CAPACITY];
        Words task;
        Mood mood;
        bool night;
    } levels[CAMPAIGN_LEVELS];
    const char *next; // the level that the player had got to when last asked
    Scene *country;
    FieldView *view;
    float along;
    Micros now, updated_at, stirred_at; // `now` stands still when the picture does
} Campaign;

static const char *level_at(int32_t index) {
    return level_in_group(LEVEL_GROUP_CAMPAIGN, index);
}

static void lay_out_tally(const Shell *shell, Form *form, Area strip) {
    Area plate = cut_right(&strip, 3 * TALLY_WIDTH + GAP, 0);
    form_add(form, (Widget){.kind = WIDGET_PLATE, .area = plate});
    cut_left(&plate, GAP, 0);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        int32_t count = 0;
        for (int32_t i = 0; i < CAMPAIGN_LEVELS; i++) {
            count += bests_on(shell->bests, level_at(i)).medal == medal;
        }
        Area cell = cut_left(&plate, TALLY_WIDTH, 0);
        form_icon(form, cut_left(&cell, 24, 6), medal_icon(medal));
        form_label(form, cell, form_text(form, "%d", count),
                   (TextStyle){TEXT_BOLD, .colour = CREAM});
    }
}

static void lay_out_stops(Shell *shell, Form *form, Area row) {
    Campaign *state = shell_state(shell);
    for (int32_t i = 0; i < CAMPAIGN_LEVELS; i++) {
        Area card = area_column(row, i, CAMPAIGN_LEVELS, 5);
        form_add(form, (Widget){WIDGET_CARD, card, FIRST_STOP + i, .value = &state->stop});
        card = area_inset(card, 2, 3);
        form_label(form, cut_top(&card, 19, -4), form_text(form, "%d", i + 1),
                   (TextStyle){TEXT_BODY, INK, .align = ALIGN_CENTRE});
        form_icon(form, card, medal_icon(bests_on(shell->bests, level_at(i)).medal));
    }
}

static void lay_out(Shell *shell, Form *form) {
    const Campaign *state = shell_state(shell);
    const int32_t index = state->stop - FIRST_STOP;
    Area bounds = area_inset(shell->canvas.whole, HUD_MARGIN, 8);
    const Area top = cut_top(&bounds, 46, 0);
    form_sign(form, (SDL_FPoint){top.x + 100, area_middle(top).y + 6}, 200, "Campaign");
    lay_out_tally(shell, form, area_moved(top, 0, 6));

    const Area foot = cut_bottom(&bounds, PANEL_HEIGHT, 0);
    Area page =
        form_panel(form, state->levels[index].title, area_centred(foot, PANEL_WIDTH, foot.h));
    page = area_inset(page, -4, -6);
    Area row = cut_bottom(&page, STOP_HEIGHT, 8);
    const Micros best = bests_on(shell->bests, level_at(index)).time;
    form_label(form, cut_right(&page, 180, 0),
               best > 0 ? form_text(form, "Best %s", exact_time_words(best).text)
                        : state->levels[index].task.text,
               (TextStyle){TEXT_BODY, best > 0 ? MOSS : FADED_INK, .align = ALIGN_RIGHT});
    form_label(form, page, level_blurb(level_at(index)), (TextStyle){TEXT_BODY, .colour = INK});
    form_button(form, cut_left(&row, END_BUTTON, GAP), "Back", BACK);
    const Area go = cut_right(&row, END_BUTTON, GAP);
    lay_out_stops(shell, form, row);
    form_button(form, go, "Go", GO);
    form->back = BACK;
    form->pause = GO;
    form->beyond = COUNTRY;
}

static SDL_FPoint locate_stop(const Shell *shell, const Campaign *state, int32_t index) {
    const Point pixel = field_view_to_screen(state->view, overworld_road((float)index));
    return (SDL_FPoint){pixel.x / shell->canvas.scale, pixel.y / shell->canvas.scale};
}

// A click on the country sends the dog to the nearest stop. True if that is where it was.
static bool click_country(Shell *shell, Campaign *state) {
    const float pointer = shell->input.pointer.x * shell->canvas.whole.w;
    const float first = locate_stop(shell, state, 0).x;
    const float along = (pointer - first) / (locate_stop(shell, state, 1).x - first);
    const int32_t before = state->stop;
    state->stop = FIRST_STOP + clamp32((int32_t)lroundf(along), 0, CAMPAIGN_LEVELS - 1);
    shell_top(shell)->focus = state->stop;
    return state->stop == before;
}

static void choose(Shell *shell, int32_t choice) {
    Campaign *state = shell_state(shell);
    if (choice == BACK) {
        shell_close(shell);
    } else if (choice != COUNTRY || click_country(shell, state)) {
        briefing_open(shell, level_at(state->stop - FIRST_STOP));
    }
}

// After a medal, the dog runs on by itself.
static void follow_progress(Shell *shell, Campaign *state) {
    const char *next = campaign_progress(shell->bests).next;
    for (int32_t i = 0; next != state->next && i < CAMPAIGN_LEVELS; i++) {
        if (level_at(i) == next) {
            state->stop = shell_top(shell)->focus = FIRST_STOP + i;
        }
    }
    state->next = next;
}

static void update(Shell *shell) {
    Campaign *state = shell_state(shell);
    follow_progress(shell, state);
    const bool calm = shell->preferences->reduced_motion;
    const Micros now = os_now();
    const Micros passed = min64(now - state->updated_at, 2 * STEP_TIME);
    const float way = (float)(state->stop - FIRST_STOP) - state->along;
    const float speed = copysignf(fmaxf(fabsf(way) * SPEED_FOR_A_STOP, LEAST_SPEED), way);
    const bool arrives = calm || fabsf(way) <= fabsf(speed) * seconds_of(passed);
    state->along =
        arrives ? (float)(state->stop - FIRST_STOP) : state->along + speed * seconds_of(passed);
    state->updated_at = now;
    state->stirred_at = way != 0 ? now : state->stirred_at;
    if (now - state->stirred_at <= (calm ? 0 : LIVELY_FOR)) {
        state->now += passed;
        shell->stale |= way != 0;
        shell->drifting = true;
    }
    // The whole country takes on the season and the hour of the level that is chosen.
    state->country->level.mood = state->levels[state->stop - FIRST_STOP].mood;
    state->country->level.night = state->levels[state->stop - FIRST_STOP].night;
    overworld_place_dog(state->country, shell->preferences->coat, state->along, arrives ? 0 : speed,
                        state->now);
}

// Each stop has a signpost with its number, and its medal hangs there.
static void draw_country(Shell *shell) {
    const Campaign *state = shell_state(shell);
    const Canvas *canvas = &shell->canvas;
    field_view_set_calm(state->view, shell->preferences->reduced_motion);
    field_view_draw(state->view, state->country, state->now);
    for (int32_t i = 0; i < CAMPAIGN_LEVELS; i++) {
        const SDL_FPoint stop = locate_stop(shell, state, i);
        const Area board =
            area_moved(area_around(stop, POST_WIDTH, POST_HEIGHT), 0, -POST_RISE - 22);
        const bool chosen = FIRST_STOP + i == state->stop;
        draw_skin(canvas, area_moved(area_centred(board, 9, 50), 0, 6), SKIN_POST, 1);
        draw_text(canvas, count_words(i + 1).text,
                  draw_skin(canvas, board, chosen ? SKIN_GOLD_BUTTON : SKIN_PLANK, 1),
                  (TextStyle){TEXT_BOLD, chosen ? INK : CREAM, ALIGN_CENTRE, .shadow = !chosen});
        const Medal medal = bests_on(shell->bests, level_at(i)).medal;
        if (medal != MEDAL_NONE) {
            draw_icon(canvas, medal_icon(medal), area_middle(area_moved(board, 26, 12)), 1);
        }
    }
}

static void release(Shell *shell) {
    const Campaign *state = shell_state(shell);
    field_view_destroy(state->view);
    overworld_destroy(state->country);
}

static bool read_levels(Campaign *state, Problem *problem) {
    for (int32_t i = 0; i < CAMPAIGN_LEVELS; i++) {
        Level level;
        if (!level_load(level_at(i), &level, problem)) {
            return false;
        }
        TEXT_COPY(state->levels[i].title, level.title);
        state->levels[i].mood = level.mood;
        state->levels[i].night = level.night;
        state->levels[i].task = task_words(level.sheep_count, level.intended_dogs);
        level_release(&level);
    }
    return true;
}

void campaign_open(Shell *shell) {
    static const ScreenKind kind = {lay_out,
                                    choose,
                                    update,
                                    .release = release,
                                    .draw_behind = draw_country,
                                    .state_size = sizeof(Campaign)};
    Campaign begun = {0};
    Problem problem;
    if (!read_levels(&begun, &problem)) {
        notice_open(shell, "A level is damaged", &problem);
        return;
    }
    Campaign *state = shell_open(shell, &kind);
    *state = begun;
    state->country = overworld_create();
    state->view = field_view_create_beside(backdrop_view(shell->backdrop));
    follow_progress(shell, state);
    state->along = (float)(state->stop - FIRST_STOP);
    state->updated_at = state->stirred_at = os_now();
    update(shell);
}
