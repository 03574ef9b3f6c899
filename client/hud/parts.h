// The HUD's parts, a file to each.
#pragma once

#include "hud/level_map.h"
#include "hud/overlay.h"
#include "input/input.h"
#include "netplay/netplay.h"

enum { PLATE_HEIGHT = 44 };

// scoreboard.c. `cheer` is 1 as a sheep is penned and ebbs to 0.
void draw_fold_count(Overlay *overlay, float cheer);
Area draw_clock(Overlay *overlay, Align align);

// minimap.c
void draw_minimap(Overlay *overlay, LevelMap *map);

// banners.c. Hints show for the first seconds after the player arrives.
void draw_countdown(Overlay *overlay);
void draw_hints(Overlay *overlay, const Bindings *bindings, Device device, Micros since_arrival);

// results.c
void draw_results(Overlay *overlay, Micros since_win);

// link_status.c
void draw_link_warning(Overlay *overlay, Area plate);
void draw_link_figures(Overlay *overlay, const LinkQuality *link, Micros frame_time);

// name_tags.c. A player's dog that has run under the parts drawn so far is drawn again on top.
void draw_hidden_dog(const Overlay *overlay);
void draw_stamina(Overlay *overlay);
void draw_name_tags(Overlay *overlay);

// markers.c: at the edge of the screen, toward what is out of sight.
void draw_markers(Overlay *overlay, Point fold);
