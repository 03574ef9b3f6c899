sheepdog_library(herder SOURCES herder.c pasture_herder.c quarry.c route.c team.c LINKS sim)
target_sources(herder PRIVATE classic_cost.c classic_forecast.c classic_herder.c classic_plan.c)
