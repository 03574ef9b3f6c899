// Keeps the screens in step with the visit, and remembers what should outlast it.
#include "base/text.h"
#include "screens/together.h"

// The last sheep gets a moment of its own before the results come up.
enum { RESULTS_DELAY = 900 * MILLISECOND };

static void show_ending(Shell *shell) {
    const SessionStatus *status = &shell->visit->status;
    const bool had_begun = shell->visit->act != ACT_ARRIVING;
    const bool joined = shell->visit->kind == VISIT_JOINED;
    const Ending ending = joined ? status->ending : ENDING_OTHER;
    const Fingerprint found = status->fingerprint;
    const Company company = *status->company;
    Destination destination = shell->visit->destination;
    Problem problem;
    problem_set(&problem, "%s", status->problem);
    shell_leave_visit(shell);
    if (ending == ENDING_KEY_CHANGED) {
        key_changed_open(shell, &destination, found);
        return;
    }
    // Whatever is sent next goes only to the server that has just answered.
    destination.invite.fingerprint = found;
    if (ending == ENDING_PASSWORD) {
        password_open(shell, &destination, &problem);
    } else if (ending == ENDING_BROWSED) {
        settings_note_server(shell->settings, destination.invite.place, found);
        rooms_open(shell, &destination, &company);
    } else {
        notice_open(shell, had_begun ? "The game has ended" : "Could not get in", &problem);
    }
}

static void arrive(Shell *shell) {
    Visit *visit = shell->visit;
    Invite *invite = &visit->destination.invite;
    visit->destination.wish = WISH_ROOM;
    invite->fingerprint = visit->status.fingerprint;
    TEXT_COPY(invite->room, visit->status.company->room.code);
    if (visit->kind == VISIT_JOINED) {
        settings_note_server(shell->settings, invite->place, invite->fingerprint);
    }
    for (int32_t seat = 1; seat < MAX_SEATS; seat++) {
        if (visit->destination.guests[seat] != SOURCE_KEYS) {
            visit_seat_guest(visit, seat, visit->destination.guests[seat]);
        }
    }
}

static void note_place(Shell *shell) {
    Visit *visit = shell->visit;
    for (int32_t seat = 1; seat < MAX_SEATS; seat++) {
        visit->destination.guests[seat] =
            visit->status.seats[seat].taken ? visit->sources[seat] : SOURCE_KEYS;
    }
    bookmark_note(&shell->bookmark, &visit->destination, visit->status.now);
}

// Only a round that was seen to end, by someone with a dog in it, is theirs.
static void note_win(Shell *shell, const Scene *scene) {
    for (int32_t i = 0; i < scene->event_count; i++) {
        if (scene->events[i].kind == EVENT_WON && !scene->watching &&
            !(shell->visit->kind == VISIT_SOLO && shell->solo.seeded)) {
            bests_note_win(shell->bests, shell->visit->status.company->level_name,
                           (PersonalBest){scene->elapsed, medal_within_reach(scene)});
        }
    }
}

static Act due_act(const Shell *shell, const Scene *scene) {
    const Visit *visit = shell->visit;
    if (!scene_is_over(scene)) {
        return scene->phase == PHASE_LOBBY ? ACT_LOBBY : ACT_ROUND;
    }
    // Results wait for whatever the player is in the middle of. A new round cannot.
    const bool busy = shell->depth > shell->visit_depth + 1;
    const bool fresh = visit->status.now - visit->playing_at < RESULTS_DELAY;
    return busy || fresh ? visit->act : ACT_RESULTS;
}

static void follow_scene(Shell *shell, const Scene *scene) {
    static void (*const openers[])(Shell *) = {
        [ACT_LOBBY] = lobby_open, [ACT_ROUND] = play_open, [ACT_RESULTS] = results_open};
    Visit *visit = shell->visit;
    if (visit->act == ACT_ARRIVING) {
        arrive(shell);
    }
    if (visit->kind == VISIT_JOINED) {
        note_place(shell);
    }
    if (!scene_is_over(scene)) {
        visit->playing_at = visit->status.now;
    }
    note_win(shell, scene);
    const Act act = due_act(shell, scene);
    if (act != visit->act) {
        shell_close_visit_screens(shell);
        visit->act = act;
        visit->stirred_at = visit->status.now;
        openers[act](shell);
    }
    if (visit->status.link.rejoining) {
        rejoining_open(shell);
    }
}

void shell_follow_visit(Shell *shell) {
    visit_update(shell->visit, shell->preferences->rumble ? &shell->input.pads : NULL);
    if (shell->visit->status.state == NETPLAY_ENDED) {
        show_ending(shell);
    } else if (shell_scene(shell) != NULL) {
        follow_scene(shell, shell_scene(shell));
    }
}
