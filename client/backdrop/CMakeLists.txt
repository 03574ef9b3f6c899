sheepdog_library(backdrop
  SOURCES backdrop.c farmyard.c landscaping.c overworld.c
  LINKS herder hud level)
