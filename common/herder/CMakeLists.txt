sheepdog_library(herder SOURCES herder.c team.c LINKS sim)
