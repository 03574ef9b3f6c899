sheepdog_need(VORBISENC vorbisenc)
sheepdog_need(VORBIS vorbis)
sheepdog_need(OGG ogg)

sheepdog_program(sheepdog-synth
  SOURCES animals.c farm.c instruments.c main.c nature.c ogg_file.c reverb.c score.c throat.c
          track.c tunes.c wolves.c
  LINKS system sim PkgConfig::VORBISENC PkgConfig::VORBIS PkgConfig::OGG m)

add_custom_target(sounds COMMAND sheepdog-synth ${PROJECT_SOURCE_DIR}/assets
  COMMENT "Writing assets/sounds and assets/music")
