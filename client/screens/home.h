// The screens that lie between the title and a round, which only they open, and what they share.
#pragma once

#include "level/level_file.h"
#include "screens/screens.h"

void campaign_open(Shell *shell);
void open_fields_open(Shell *shell);
void briefing_open(Shell *shell, const char *level);
void best_times_open(Shell *shell);
void controls_open(Shell *shell);

// briefing.c. Beginning a level also remembers it.
int32_t suggest_partners(const Shell *shell, const Level *level);
void solo_begin(Shell *shell, const char *level, int32_t partners);
