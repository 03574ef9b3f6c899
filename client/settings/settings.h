// What the game remembers for its player from one run to the next. Only opening and closing wait
// on the disk. Call it all from one thread.
#pragma once

#include "settings/preferences.h"

typedef struct Settings Settings;

// Never fails: see settings_take_trouble. Nothing is written until something changes.
Settings *settings_open(const char *folder);
void settings_close(Settings *settings);

// They stay at this address. After changing any, call settings_save.
Preferences *settings_preferences(Settings *settings);
void settings_save(Settings *settings);

// True once for each thing that the player should be told: a damaged file, a full disk.
bool settings_take_trouble(Settings *settings, Problem *trouble);

// Servers ---------------------------------------------------------------------------------------
// A place is HOST or HOST:PORT. Letter case, and naming the usual port, make no difference.

// Makes it the most recent, and remembers its key in place of any other.
void settings_note_server(Settings *settings, const char *place, Fingerprint fingerprint);

// Empty for a server that has never been joined.
Fingerprint settings_fingerprint(const Settings *settings, const char *place);

// The latest first, with no rooms. Returns how many.
int32_t settings_recent_servers(const Settings *settings, Invite *servers, int32_t most);
