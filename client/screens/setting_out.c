// The ways into a game.
#include "base/text.h"
#include "level/level_file.h"
#include "screens/together.h"

static Profile traveller(const Shell *shell) {
    Profile profile = shell->profile;
    profile.coat = shell->preferences->coat;
    profile.copy = shell->bookmark.copy;
    return profile;
}

Session *home_session(Shell *shell, ServerSettings settings, Problem *problem) {
    settings.data_dir = shell->folder.text;
    settings.max_players = MAX_PEOPLE;
    HomeServer *home = home_server_start(&settings, problem);
    const Profile profile = traveller(shell);
    return home == NULL ? NULL
                        : session_at_home(&profile, home,
                                          settings.password != NULL ? settings.password : "");
}

void solo_open(Shell *shell, const char *level, SoloSettings settings) {
    Level loaded;
    Problem problem;
    if (!level_load(level, &loaded, &problem)) {
        notice_open(shell, "The level cannot be played", &problem);
        return;
    }
    ServerSettings wanted = server_settings(&loaded);
    wanted.level_name = level;
    wanted.style = ROOM_QUICK;
    wanted.bots = settings.partners;
    wanted.seeded = settings.seeded;
    wanted.seed = settings.seed;
    Session *session = home_session(shell, wanted, &problem);
    Destination destination = {0};
    TEXT_COPY(destination.invite.place, loaded.title);
    level_release(&loaded);
    if (session == NULL) {
        notice_open(shell, "The game cannot start", &problem);
    } else {
        connecting_open(shell, VISIT_SOLO, session, &destination);
    }
}

void set_out(Shell *shell, const Destination *destination) {
    Destination checked = *destination;
    if (checked.invite.fingerprint.text[0] == '\0') {
        checked.invite.fingerprint = settings_fingerprint(shell->settings, checked.invite.place);
    }
    const Profile profile = traveller(shell);
    connecting_open(shell, VISIT_JOINED, session_join(&profile, &checked), &checked);
}

bool resume_open(Shell *shell) {
    Destination destination;
    const bool found = bookmark_take(&shell->bookmark, &destination);
    if (found) {
        set_out(shell, &destination);
    }
    return found;
}
