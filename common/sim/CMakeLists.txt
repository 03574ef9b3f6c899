sheepdog_library(sim
  SOURCES
    cart.c classic_dog.c classic_flock.c distances.c dog.c flock_order.c frame.c gate.c geometry.c
    kinds.c level.c mood.c neighbours.c obstacles.c pasture_dog.c pasture_flock.c pasture_instinct.c
    pasture_sheep.c placement.c pressure.c prey.c projectiles.c slide.c terrain.c things.c wilds.c
    wolf.c world.c
  LINKS base)

sheepdog_uses_lanes(flock_order.c neighbours.c pasture_flock.c pasture_instinct.c pressure.c)
