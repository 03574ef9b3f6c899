sheepdog_library(herder SOURCES herder.c pasture_herder.c quarry.c route.c team.c LINKS sim)
