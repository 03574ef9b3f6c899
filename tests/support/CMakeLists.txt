sheepdog_library(rig SOURCES relay.c rig.c rogue.c watcher.c LINKS level pilot server)
sheepdog_library(scratch SOURCES scratch.c LINKS system)
