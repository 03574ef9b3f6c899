// Every screen, a file to each. These open it over the one that is showing.
#pragma once

#include "screens/shell.h"

void title_open(Shell *shell);
void levels_open(Shell *shell);
void help_open(Shell *shell);

// With an address that is not empty, it sets about joining at once.
void join_open(Shell *shell, const char *address);

// Begins a visit with the session and waits for its first scene. `place` is what it is joining.
void connecting_open(Shell *shell, Session *session, const char *place);

void play_open(Shell *shell);
void pause_open(Shell *shell);

// Says what went wrong.
void notice_open(Shell *shell, const char *heading, const Problem *problem);
