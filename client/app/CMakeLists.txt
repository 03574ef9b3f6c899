sheepdog_library(app SOURCES app.c display.c speaker.c LINKS screens)
