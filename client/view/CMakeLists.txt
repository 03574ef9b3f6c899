sheepdog_need(SDL_IMAGE SDL2_image)

sheepdog_library(view
  SOURCES
    animals.c art.c bunting.c camera.c country.c cover.c crags.c critters.c easel.c effects.c
    field_view.c floors.c folds.c guides.c land.c lighting.c looks.c markers.c mud.c opening.c
    particles.c patch_ring.c paths.c picture.c raster.c scenery.c scenery_flat.c scenery_standing.c
    sheet.c sky.c snow.c stamping.c survey.c things.c trails.c turf.c veils.c water.c waves.c
    weather.c wildlife.c
  LINKS netplay system PkgConfig::SDL PkgConfig::SDL_IMAGE m)
