sheepdog_library(screens
  SOURCES backdrop.c connecting.c help.c join.c levels.c notice.c pause.c play.c shell.c
          setting_out.c title.c visit.c
          chat.c host.c key_changed.c level_picker.c lobby.c member.c panes.c password.c
          rejoining.c results.c rooms.c roster.c typing.c visit_controls.c visit_flow.c
  LINKS audio herder hud level session settings)
