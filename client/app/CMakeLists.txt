sheepdog_library(app SOURCES app.c display.c LINKS screens)
