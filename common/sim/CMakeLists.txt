sheepdog_library(sim
  SOURCES
    classic_dog.c classic_flock.c dog.c flock_order.c frame.c geometry.c kinds.c level.c neighbours.c obstacles.c pasture_dog.c
    pasture_flock.c pasture_instinct.c pasture_sheep.c placement.c pressure.c slide.c terrain.c world.c
  LINKS base)

# Lanes wrap on every processor. Saying so keeps the sanitizers from checking each lane of each sum,
# which takes the compiler most of a minute. At -O3 gcc takes the loops of lanes.h apart before it
# sees that each is one instruction, and a step takes a third longer.
set_source_files_properties(flock_order.c neighbours.c pasture_flock.c pasture_instinct.c pressure.c
  PROPERTIES COMPILE_OPTIONS "-fwrapv;$<$<CONFIG:Release>:-O2>")
