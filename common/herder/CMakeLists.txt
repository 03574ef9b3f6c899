sheepdog_library(herder
  SOURCES
    barriers.c chores.c classic_cost.c classic_forecast.c classic_herder.c classic_plan.c footwork.c
    herder.c lore.c pasture_herder.c quarry.c route.c sight.c team.c walks.c
  LINKS sim)
