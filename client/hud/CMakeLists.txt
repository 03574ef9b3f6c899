sheepdog_library(hud
  SOURCES
    bearings.c countdown.c headcounts.c hud.c level_map.c link_status.c markers.c medal.c messages.c
    minimap.c name_tags.c overlay.c phrase.c prompter.c scoreboard.c talk.c wording.c
  LINKS netplay ui view)
