sheepdog_library(mood SOURCES mood.c LINKS sim)
