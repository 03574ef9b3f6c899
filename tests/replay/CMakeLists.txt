sheepdog_library(take SOURCES take.c LINKS field herder replay)

if(SHEEPDOG_TESTS)
  sheepdog_test(playback playback take scratch)
  sheepdog_test(recording take)
  sheepdog_test(replay_file take scratch)
  add_test(NAME record_and_verify
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/record_and_verify_test.sh $<TARGET_FILE:sheepdog-server>
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endif()
