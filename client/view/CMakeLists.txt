sheepdog_need(SDL_IMAGE SDL2_image)

sheepdog_library(view
  SOURCES animals.c camera.c field_view.c picture.c sheet.c
  LINKS sim system PkgConfig::SDL PkgConfig::SDL_IMAGE m)
