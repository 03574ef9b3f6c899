sheepdog_need(SDL_IMAGE SDL2_image)

sheepdog_library(view
  SOURCES
    field_view.c
    space/camera.c space/folds.c
    pixels/picture.c pixels/raster.c pixels/sheet.c
    ground/country.c ground/cover.c ground/crags.c ground/floors.c ground/mud.c ground/patch_ring.c
    ground/paths.c ground/scenery.c ground/scenery_flat.c ground/scenery_standing.c ground/snow.c
    ground/stamping.c ground/survey.c ground/turf.c ground/water.c
    light/lighting.c light/sky.c light/veils.c
    easel/art.c easel/easel.c easel/land.c
    figures/animals.c figures/bunting.c figures/critters.c figures/guides.c figures/looks.c
    figures/opening.c figures/things.c
    effects/effects.c effects/markers.c effects/particles.c effects/trails.c effects/waves.c
    effects/weather.c effects/wildlife.c
  LINKS netplay system PkgConfig::SDL PkgConfig::SDL_IMAGE m)
