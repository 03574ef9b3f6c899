// Someone at another window, for the player at the desk to meet.
#pragma once

#include "window/desk.h"

// Each turn of the desk keeps it going, and clearing the desk sends it away.
Netplay *friend_join(Desk *desk, const char *name, const char *invite, const char *password);

// NULL if nobody of that name is in the room, as the friend knows it.
const MemberInfo *friend_sees(const Desk *desk, const char *name);

// Whether this is the last thing that they have heard.
bool friend_heard(const Desk *desk, const char *text);
