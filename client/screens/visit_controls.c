// Takes what each device does to the player who is holding it.
#include "screens/together.h"

static bool is_under_no_menu(const Shell *shell) {
    return shell->depth == shell->visit_depth + 1;
}

// A solo round whose window has just lost the focus.
static bool is_left_running(const Shell *shell, const Intent *intent) {
    const Visit *visit = shell->visit;
    return intent->steer.kind == STEER_LET_GO && visit->kind == VISIT_SOLO && !visit->waiting &&
           visit->act == ACT_ROUND && is_under_no_menu(shell) && !scene_is_over(shell_scene(shell));
}

// The second keys, or Start on a pad that nobody has been playing with.
static bool asks_to_join(const Shell *shell, const Intent *intent) {
    const Visit *visit = shell->visit;
    const bool spare_pad =
        intent->menu.command == MENU_PAUSE && intent->source != visit->sources[0];
    return (spare_pad || intent->menu.command == MENU_JOIN) && is_under_no_menu(shell) &&
           visit_seat_of(visit, intent->source) == 0;
}

static void watch_next(const Visit *visit, int32_t seat, const Scene *scene, int32_t step) {
    for (int32_t i = 1; i < MAX_DOGS; i++) {
        const int32_t dog = (scene->own_dog + i * step + MAX_DOGS) % MAX_DOGS;
        if (scene->dogs[dog].present) {
            session_ask(visit->session, seat, ASK_WATCH, dog, NULL);
            return;
        }
    }
}

static void steer(const Visit *visit, int32_t seat, const Intent *intent) {
    const Scene *scene = visit->status.seats[seat].scene;
    const Steer steer = intent->steer;
    const bool pressed = steer.kind == STEER_PRESS;
    const MenuCommand way = intent->menu.command;
    if (scene != NULL && scene->watching && (way == MENU_LEFT || way == MENU_RIGHT)) {
        watch_next(visit, seat, scene, way == MENU_LEFT ? -1 : 1);
    } else if (pressed && (steer.action == ACTION_MARK || steer.action == ACTION_PARTNER)) {
        session_ask(visit->session, seat, steer.action == ACTION_MARK ? ASK_MARK : ASK_PARTNER, 0,
                    NULL);
    } else if (steer.kind == STEER_LET_GO) {
        visit_let_go(visit); // the window has lost the focus
    } else {
        session_steer(visit->session, seat, steer);
    }
}

// Where there are widgets, a key that works them keeps that job.
static bool asks_to_chat(Shell *shell, const Intent *intent) {
    return intent->steer.kind == STEER_PRESS && intent->steer.action == ACTION_CHAT &&
           shell->visit->kind != VISIT_SOLO && is_under_no_menu(shell) &&
           (shell_top(shell)->kind->steers || intent->menu.command == MENU_NOTHING);
}

// Not a sprint key that is held ready, nor a second press of the Enter that chose the level.
static bool is_a_move(Steer steer) {
    const bool acts = steer.action <= ACTION_BARK || steer.action == ACTION_PARTNER;
    return (steer.kind == STEER_PRESS && acts) || !vec_is_zero(steer.stick);
}

static bool is_deliberate(const Intent *intent) {
    return intent->steer.kind == STEER_PRESS || !vec_is_zero(intent->steer.stick) ||
           (intent->menu.command != MENU_NOTHING && intent->menu.command != MENU_POINT);
}

bool shell_hear_players(Shell *shell, const Intent *intent) {
    Visit *visit = shell->visit;
    if (shell_scene(shell) == NULL) {
        return false;
    }
    if (intent->menu.command != MENU_NOTHING) {
        visit->stirred_at = visit->status.now;
    }
    if (is_left_running(shell, intent)) {
        pause_open(shell);
        return true;
    }
    if (asks_to_join(shell, intent)) {
        visit_seat_guest(visit, 1, intent->source);
        return true;
    }
    const int32_t seat = visit_seat_of(visit, intent->source);
    if (is_deliberate(intent)) {
        visit->sources[seat] = intent->source;
    }
    if (intent->menu.command == MENU_COPY_INVITE && visit->kind != VISIT_SOLO) {
        visit_copy_invite(visit);
        talk_note(&visit->talk, "The invite is ready to paste.", visit->status.now);
        return true;
    }
    if (asks_to_chat(shell, intent)) {
        chat_open(shell, seat);
        return true;
    }
    const bool playing_on = visit_plays_through_chat(visit, seat, intent->source);
    if (playing_on || shell_top(shell)->kind->steers) {
        steer(visit, seat, intent);
        visit->waiting = visit->waiting && !is_a_move(intent->steer);
    }
    return playing_on;
}
