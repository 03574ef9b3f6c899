// The ways into a game.
#include "level/level_file.h"
#include "screens/screens.h"

void solo_open(Shell *shell, const char *level, SoloSettings settings) {
    Level loaded;
    Problem problem;
    if (!level_load(level, &loaded, &problem)) {
        notice_open(shell, "The level cannot be played", &problem);
        return;
    }
    connecting_open(shell, session_play_solo(&shell->profile, &loaded, settings), loaded.title);
    level_release(&loaded);
}

void host_open(Shell *shell) {
    solo_open(shell, "meadow", shell->solo);
}

bool resume_open(Shell *shell) {
    (void)shell;
    return false;
}
