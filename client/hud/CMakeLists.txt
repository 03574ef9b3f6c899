sheepdog_library(hud
  SOURCES banners.c bearings.c hud.c level_map.c link_status.c markers.c minimap.c name_tags.c
          overlay.c results.c scoreboard.c wording.c
  LINKS ui view)
