sheepdog_library(input
  SOURCES bindings.c input.c menu_keys.c pads.c steering.c
  LINKS sim system PkgConfig::SDL)
