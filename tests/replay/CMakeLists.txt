sheepdog_library(take SOURCES take.c LINKS herder level replay)

if(SHEEPDOG_TESTS)
  sheepdog_test(playback playback take scratch)
  sheepdog_test(recording take)
  sheepdog_test(replay_file take scratch)
endif()
