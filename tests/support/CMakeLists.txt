sheepdog_library(rig SOURCES relay.c rig.c watcher.c LINKS level pilot server)
