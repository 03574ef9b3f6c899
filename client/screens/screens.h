// The screens that are opened from anywhere. Each goes over the one that is showing.
#pragma once

#include "screens/shell.h"

void title_open(Shell *shell);
void options_open(Shell *shell);
void help_open(Shell *shell);

// Takes the replay over.
void watch_open(Shell *shell, Replay *replay);

// Starts a round alone. `level` is a shipped level's name or a map's path.
void solo_open(Shell *shell, const char *level, SoloSettings settings);

void host_open(Shell *shell);

// With an address or invite that is not empty, it sets about joining at once. The password may be
// empty: it is asked for if the server wants one.
void join_open(Shell *shell, const char *address, const char *password);

// Goes back into the online game that the window was closed on, while its server still holds the
// dog. False, with nothing opened, if there is none. Call it once, at a start with no arguments.
bool resume_open(Shell *shell);

// Keys on the screen, for a gamepad to fill in a field of the screen beneath.
void typing_open(Shell *shell, const char *heading, TextField *field, bool secret);

// Says what went wrong.
void notice_open(Shell *shell, const char *heading, const Problem *problem);
