sheepdog_library(field SOURCES field.c LINKS level)
sheepdog_library(rig SOURCES relay.c rig.c rogue.c watcher.c LINKS field pilot server)
sheepdog_library(scratch SOURCES scratch.c LINKS system)
