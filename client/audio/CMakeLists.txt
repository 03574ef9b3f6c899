sheepdog_need(SDL_MIXER SDL2_mixer)

sheepdog_library(audio
  SOURCES ambience.c audio.c effects.c hearing.c limiter.c music.c sounds.c
  LINKS system sim PkgConfig::SDL PkgConfig::SDL_MIXER m)
