sheepdog_need(SDL_IMAGE SDL2_image)

sheepdog_library(view
  SOURCES
    animals.c art.c barks.c camera.c effects.c field_view.c land.c particles.c picture.c scenery.c
    sheet.c soil.c survey.c
  LINKS sim system PkgConfig::SDL PkgConfig::SDL_IMAGE m)
