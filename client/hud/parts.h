// The HUD's parts, a file to each.
#pragma once

#include "hud/hud.h"

enum { PLATE_HEIGHT = 48 };

// scoreboard.c. `cheer` is 1 as a sheep is penned and ebbs to 0.
Area draw_fold_count(Overlay *overlay, float cheer);
void draw_losses(Overlay *overlay, Area fold_count);
Area draw_clock(Overlay *overlay, Align align); // with the next medal

// minimap.c
void draw_minimap(Overlay *overlay, LevelMap *map);

// hud.c. Returns where the clock is.
Area draw_clock_and_map(Overlay *overlay, LevelMap *map);

// countdown.c. `counted` if the wait has been long enough to count down.
void draw_countdown(Overlay *overlay, bool waiting, bool counted);

// messages.c. Each finds room among the parts drawn so far.
void draw_pause_wish(Overlay *overlay, const HudFacts *facts);
void draw_advice(Overlay *overlay, const HudFacts *facts, const Pane *pane); // at the pane's foot
void draw_talk(Overlay *overlay, const Talk *talk, Micros now);

// link_status.c
void draw_link_warning(Overlay *overlay, Area plate);
void draw_link_figures(Overlay *overlay, const LinkQuality *link, Micros frame_time);

// name_tags.c. A player's dog that has run under the parts drawn so far is drawn again on top.
void draw_hidden_dog(const Overlay *overlay);
void draw_stamina(Overlay *overlay);
void draw_pane_owner(Overlay *overlay); // in its corner, when the window is shared
void make_room_for_calls(Overlay *overlay, const Call calls[MAX_DOGS], Micros now);
void draw_name_tags(Overlay *overlay);

// markers.c: at the edge of the pane, toward what is out of sight.
void draw_markers(Overlay *overlay, const Hud *hud, Micros now);
