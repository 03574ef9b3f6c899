// How a round went, and what comes next.
#include "base/text.h"
#include "hud/wording.h"
#include "screens/catalogue.h"
#include "screens/deeds.h"
#include "screens/home.h"
#include "screens/together.h"

enum { NEXT = 1, AGAIN, LOBBY, LEAVE, CHAT, MENU };
enum { NARROW = 460, WIDE = 700 };
enum { PODIUM_HEIGHT = 84, PRIZE_WIDTH = 120, MEDALS_HEIGHT = 36, TALK_HEIGHT = 22 };

// The clock runs up to the time, and then the medal drops in.
enum { COUNTING_FOR = 500 * MILLISECOND, DROPPING_FOR = 450 * MILLISECOND };

// A bark that was meant for the last sheep must not press a button.
enum { DEAF_FOR = 500 * MILLISECOND };

typedef struct {
    Micros opened_at;
    Area prize, time, tables; // for what is drawn over the widgets
} Results;

static bool ends_the_campaign(const Visit *visit) {
    return level_shipped_as(visit->status.company->level_name) ==
           level_in_group(LEVEL_GROUP_CAMPAIGN, CAMPAIGN_LEVELS - 1);
}

static const char *heading_for(const Visit *visit, const Scene *scene) {
    if (scene->phase == PHASE_LOST) {
        return "Too many lost";
    }
    if (ends_the_campaign(visit)) {
        return "Journey's end. Good dog!";
    }
    return scene->lost == 0 ? "All safely home" : "Home at last";
}

static const char *describe_standing(Form *form, const Scene *scene) {
    if (scene->phase == PHASE_LOST) {
        return "Run at a wolf and bark, and it lets go.";
    }
    if (!scene->counted) {
        return scene->judged ? "This round sets no record." : "";
    }
    if (scene->best == 0) {
        return "New record! The first for a team like this.";
    }
    return form_text(form, scene->record ? "New record! It was %s." : "The record is %s.",
                     exact_time_words(scene->best).text);
}

static const char *describe_medal(Form *form, const Scene *scene) {
    const Medal won = medal_within_reach(scene);
    const char *earned =
        won != MEDAL_NONE ? form_text(form, "%s medal!", medal_word(won)) : "No medal yet.";
    const Micros next = won < MEDAL_GOLD ? scene->level.medal_steps[won + 1] * STEP_TIME : 0;
    return next == 0 ? earned
                     : form_text(form, "%s %s is %d s away.", earned, medal_word(won + 1),
                                 (int)((scene->elapsed - next + SECOND - 1) / SECOND));
}

static const char *describe_outcome(Form *form, const Scene *scene) {
    if (scene->phase == PHASE_LOST) {
        return scene->level.spare_sheep == 0
                   ? "Every sheep had to be saved."
                   : form_text(form, "The flock could spare only %d.", scene->level.spare_sheep);
    }
    return level_has_medals(&scene->level)
               ? describe_medal(form, scene)
               : form_text(form, "%s sheep in the fold.", count_words(scene->penned).text);
}

static void lay_out_podium(Results *state, Form *form, Area podium, const Scene *scene) {
    podium = area_centred(podium, NARROW, podium.h);
    state->prize = cut_left(&podium, PRIZE_WIDTH, 0);
    form_label(form, cut_bottom(&podium, 19, 0), describe_standing(form, scene),
               (TextStyle){TEXT_BODY, .colour = scene->record ? MOSS : FADED_INK});
    form_label(form, cut_bottom(&podium, 19, 0), describe_outcome(form, scene),
               (TextStyle){TEXT_BODY, .colour = INK});
    state->time = podium;
}

static void lay_out_choices(const Visit *visit, Form *form, Area row, bool won) {
    const char *level = visit->status.company->level_name;
    const bool has_next = level_after(level) != NULL && strcmp(level_after(level), level) != 0 &&
                          !ends_the_campaign(visit);
    const int32_t count = has_next ? 3 : 2;
    if (has_next) {
        form_button(form, area_column(row, 0, count, GAP), "Next", NEXT);
    }
    form_button(form, area_column(row, count - 2, count, GAP), "Again", AGAIN);
    const bool solo = visit->kind == VISIT_SOLO;
    form_button(form, area_column(row, count - 1, count, GAP), solo ? "Leave" : "Lobby",
                solo ? LEAVE : LOBBY);
    form_keep_focus(form, has_next && won ? NEXT : AGAIN);
}

static void lay_out_wait(const Visit *visit, Form *form, Area row, const Scene *scene) {
    const char *leader = count_heads(visit->status.company).leader;
    form_button(form, cut_left(&row, 100, GAP), "Menu", MENU);
    form_button(form, cut_right(&row, 100, GAP), "Chat", CHAT);
    form_label(
        form, row,
        scene->next_round >= 0
            ? form_text(form, "Next round in %d",
                        (int)max64((scene->next_round + SECOND - 1) / SECOND, 1))
            : form_text(form, "%s chooses what comes next", leader != NULL ? leader : "The leader"),
        (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_CENTRE});
    form_keep_focus(form, CHAT);
}

static void lay_out(Shell *shell, Form *form) {
    Results *state = shell_state(shell);
    const Visit *visit = shell->visit;
    const Scene *scene = shell_scene(shell);
    const DeedsShape tables = deeds_shape(scene);
    const bool won = scene->phase == PHASE_WON;
    const bool medals = won && level_has_medals(&scene->level);
    const float above = PODIUM_HEIGHT + 10 + (medals ? MEDALS_HEIGHT + 6.0F : 0);
    const float talk = visit->kind != VISIT_SOLO ? TALK_HEIGHT : 0;
    Area page = form_dialog(form, heading_for(visit, scene), tables.columns > 1 ? WIDE : NARROW,
                            above + tables.height + talk + GAP + BUTTON_HEIGHT);
    lay_out_podium(state, form, cut_top(&page, PODIUM_HEIGHT, 10), scene);
    if (medals) {
        lay_out_medals(form, cut_top(&page, MEDALS_HEIGHT, 6), &scene->level,
                       medal_within_reach(scene));
    }
    state->tables = cut_top(&page, tables.height, 4);
    form_add(form, (Widget){.kind = WIDGET_WELL, .area = state->tables});
    const Area latest = cut_top(&page, talk, GAP - 4);
    if (talk > 0) {
        lay_out_talk(form, area_inset(latest, GAP, 0), &visit->talk);
    }
    if (visit->status.leads) {
        lay_out_choices(visit, form, page, won);
    } else {
        lay_out_wait(visit, form, page, scene);
    }
    form->pause = MENU;
    if (visit->status.now - state->opened_at < DEAF_FOR) {
        *form->focus = NO_CHOICE;
    }
}

// From 0 to 1 over a stretch of time.
static float share_of(Micros age, Micros from, Micros length) {
    return (float)clamp64(age - from, 0, length) / (float)length;
}

static void draw_medal(const Canvas *canvas, Area place, Medal medal, Micros age) {
    const float left = 1 - share_of(age, COUNTING_FOR, DROPPING_FOR);
    const float height = 40 * left * left * fabsf(cosf((1 - left) * 1.5F * (float)M_PI));
    const SDL_FPoint middle = area_middle(place);
    if (left < 1) {
        draw_icon(canvas, medal_icon(medal), (SDL_FPoint){middle.x, middle.y - height}, 3);
    }
    for (int32_t i = 0; left == 0 && i < 2 * (int32_t)medal; i++) {
        const float angle = (float)i * 2.4F + 0.6F;
        if ((age / (SECOND / 4) + i) % 4 != 0) {
            draw_icon(canvas, ICON_SPARKLE,
                      (SDL_FPoint){middle.x + 48 * cosf(angle), middle.y + 36 * sinf(angle)}, 1);
        }
    }
}

// A medal; or else a sheep, or the wolf that had it.
static void draw_prize(const Shell *shell, Area place, Micros age) {
    const Scene *scene = shell_scene(shell);
    const Figure standing = figure_standing(FACING_RIGHT);
    FieldView *view = shell->visit->views[0];
    if (scene->phase == PHASE_LOST) {
        field_view_draw_thing(view, KIND_WOLF, &standing, canvas_pixels(&shell->canvas, place));
    } else if (medal_within_reach(scene) == MEDAL_NONE) {
        field_view_draw_sheep(view, &standing,
                              canvas_sprite_square(&shell->canvas, area_inset(place, 8, 8)));
    } else {
        draw_medal(&shell->canvas, place, medal_within_reach(scene), age);
    }
}

static void draw(Shell *shell, const Form *form) {
    const Results *state = shell_state(shell);
    const Scene *scene = shell_scene(shell);
    const Micros age = shell->preferences->reduced_motion
                           ? COUNTING_FOR + DROPPING_FOR
                           : shell->visit->status.now - state->opened_at;
    if (scene->phase == PHASE_WON) {
        const Micros time = scene->elapsed * min64(age, COUNTING_FOR) / COUNTING_FOR;
        draw_digits(form->canvas, exact_time_words(time).text, state->time,
                    (TextStyle){TEXT_HUGE, .colour = INK});
    } else {
        char taken[48];
        SDL_snprintf(taken, sizeof taken, "Wolves took %d", scene->lost);
        draw_text(form->canvas, taken, state->time, (TextStyle){TEXT_HEADING, .colour = BRICK});
    }
    draw_prize(shell, state->prize, age);
    draw_deeds(form->canvas, shell->visit->views[0], scene, state->tables);
}

// With no lobby to choose in, a solo game takes the team that the next level suggests.
static void prepare_next_solo(Shell *shell) {
    const Company *company = shell->visit->status.company;
    const char *next = level_after(company->level_name);
    Level level;
    Problem ignored; // the server says so
    if (level_load(next, &level, &ignored)) {
        const int32_t guests = count_heads(company).people - 1;
        visit_ask(shell->visit, ASK_BOTS, max32(suggest_partners(shell, &level) - guests, 0));
        TEXT_COPY(shell->preferences->last_level, next);
        settings_save(shell->settings);
        level_release(&level);
    }
}

static void choose(Shell *shell, int32_t choice) {
    static const Ask asks[] = {[NEXT] = ASK_NEXT, [AGAIN] = ASK_START, [LOBBY] = ASK_LOBBY};
    if (choice == NEXT && shell->visit->kind == VISIT_SOLO) {
        prepare_next_solo(shell);
    }
    if (choice <= LOBBY) {
        visit_ask(shell->visit, asks[choice], 0);
    } else if (choice == LEAVE) {
        shell_leave_visit(shell);
    } else if (choice == CHAT) {
        chat_open(shell, 0);
    } else {
        pause_open(shell);
    }
}

static void update(Shell *shell) {
    const Results *state = shell_state(shell);
    shell->stale |= shell->visit->status.now - state->opened_at < COUNTING_FOR + DROPPING_FOR;
}

void results_open(Shell *shell) {
    static const ScreenKind kind = {lay_out, choose, update, draw, .state_size = sizeof(Results)};
    ((Results *)shell_open(shell, &kind))->opened_at = shell->visit->status.now;
}
