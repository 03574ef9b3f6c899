sheepdog_need(SDL_TTF SDL2_ttf>=2.20)

sheepdog_library(ui
  SOURCES
    canvas.c dot_font.c dot_font_bold.c dot_font_plain.c fonts.c form.c form_events.c icons.c
    lettering.c lists.c logo.c paint.c runs.c shapes.c skins.c text_field.c texture_cache.c
    widgets.c
  LINKS input system PkgConfig::SDL_TTF m)

# Copies an installed font into the share folder with its licence.
function(sheepdog_font file package)
  find_file(FONT_${package} ${file} REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/comfortaa truetype/dejavu truetype/wqy TTF)
  find_file(LICENCE_${package} copyright REQUIRED PATHS /usr/share/doc/${package} NO_DEFAULT_PATH)
  cmake_path(GET file STEM name)
  configure_file(${FONT_${package}} ${SHEEPDOG_SHARE}/fonts/${file} COPYONLY)
  configure_file(${LICENCE_${package}} ${SHEEPDOG_SHARE}/fonts/${name}.licence.txt COPYONLY)
endfunction()

sheepdog_font(Comfortaa-Bold.ttf fonts-comfortaa)
sheepdog_font(DejaVuSans.ttf fonts-dejavu-core)
sheepdog_font(wqy-microhei.ttc fonts-wqy-microhei)
