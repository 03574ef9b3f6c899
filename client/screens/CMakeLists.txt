sheepdog_library(screens
  SOURCES backdrop.c connecting.c help.c join.c levels.c notice.c pause.c play.c shell.c
          setting_out.c title.c visit.c
  LINKS audio herder hud level session settings)
