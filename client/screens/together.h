// The screens of a visit and those on the way to one, which only they open.
#pragma once

#include "screens/screens.h"
#include "ui/lists.h"

// setting_out.c. The server keeps its records in the player's folder.
Session *home_session(Shell *shell, ServerSettings settings, Problem *problem);

// Expects the key that the server had last time, unless the invite names one.
void set_out(Shell *shell, const Destination *destination);

// Begins a visit and waits for its first scene.
void connecting_open(Shell *shell, VisitKind kind, Session *session,
                     const Destination *destination);

// Each has been turned back on the way to `destination`, and can set out again.
void password_open(Shell *shell, const Destination *destination, const Problem *problem);
void key_changed_open(Shell *shell, const Destination *destination, Fingerprint found);
void rooms_open(Shell *shell, const Destination *destination, const Company *company);

void lobby_open(Shell *shell);
void level_picker_open(Shell *shell);
void play_open(Shell *shell);
void results_open(Shell *shell);
void pause_open(Shell *shell);
void member_open(Shell *shell, int32_t slot);
void chat_open(Shell *shell, int32_t seat);

// Does nothing if it is showing already.
void rejoining_open(Shell *shell);

// play.c
void draw_round(Shell *shell, const Form *form, bool typing);

// chat.c. The latest lines that fit, from the bottom of the area up.
void lay_out_talk(Form *form, Area area, const Talk *talk);
