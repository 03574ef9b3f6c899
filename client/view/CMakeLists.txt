sheepdog_need(SDL_IMAGE SDL2_image)

sheepdog_library(view
  SOURCES
    animals.c art.c camera.c cover.c crags.c easel.c effects.c field_view.c folds.c guides.c land.c
    looks.c markers.c night.c particles.c picture.c scenery.c sheet.c soil.c stamping.c survey.c
    things.c trails.c waves.c wildlife.c
  LINKS sim system PkgConfig::SDL PkgConfig::SDL_IMAGE m)
