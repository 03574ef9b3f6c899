sheepdog_need(SQLITE sqlite3)
sheepdog_library(records
  SOURCES bans.c database.c personal_bests.c replay_shelf.c rounds.c statement.c
  LINKS replay PkgConfig::SQLITE)
