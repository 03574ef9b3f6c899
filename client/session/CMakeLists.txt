sheepdog_library(session
  SOURCES game_clock.c lookup.c session.c solo_server.c
  LINKS input netplay server system)
