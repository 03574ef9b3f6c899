sheepdog_library(session
  SOURCES bookmark.c home_server.c lookup.c seat.c session.c
  LINKS input netplay server system)
