sheepdog_need(SDL_MIXER SDL2_mixer)
# It passes on the feature macros of the libraries under it, which clash with ours.
set_property(TARGET PkgConfig::SDL_MIXER PROPERTY INTERFACE_COMPILE_OPTIONS "")

sheepdog_library(audio
  SOURCES ambience.c audio.c effects.c footfalls.c hearing.c limiter.c music.c sounds.c voice.c
  LINKS netplay system PkgConfig::SDL PkgConfig::SDL_MIXER m)
