sheepdog_library(playback SOURCES playback.c LINKS netplay replay)
