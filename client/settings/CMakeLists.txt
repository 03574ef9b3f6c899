sheepdog_library(settings
  SOURCES bests.c preferences.c settings.c settings_file.c
  LINKS input level protocol records system)
