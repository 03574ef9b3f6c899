sheepdog_library(script SOURCES script.c trace.c LINKS sim system)
