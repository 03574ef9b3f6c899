sheepdog_library(sim SOURCES geometry.c level.c LINKS base)
