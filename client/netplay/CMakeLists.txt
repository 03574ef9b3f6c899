sheepdog_library(netplay
  SOURCES
    company.c connection.c line.c match.c meter.c netplay.c prediction.c stage.c stage_dogs.c stage_flock.c
    stage_things.c timing.c track.c
  LINKS protocol snapshot m)
