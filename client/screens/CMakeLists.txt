sheepdog_library(screens
  SOURCES
    best_times.c briefing.c campaign.c catalogue.c chat.c connecting.c controls.c deeds.c help.c host.c
    join.c key_changed.c level_picker.c lobby.c member.c notice.c open_fields.c options.c panes.c
    password.c pause.c play.c preview.c rejoining.c results.c rooms.c roster.c setting_out.c shell.c
    title.c typing.c visit.c visit_controls.c visit_flow.c watch.c
  LINKS audio backdrop hud playback session settings)
