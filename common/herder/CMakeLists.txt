sheepdog_library(herder SOURCES herder.c team.c LINKS sim)
target_sources(herder PRIVATE barriers.c chores.c footwork.c lore.c pasture_herder.c quarry.c route.c sight.c walks.c)
target_sources(herder PRIVATE classic_cost.c classic_forecast.c classic_herder.c classic_plan.c)
