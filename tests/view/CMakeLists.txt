add_library(studio STATIC studio.c)
target_include_directories(studio PUBLIC .)
target_link_libraries(studio PUBLIC view)

if(SHEEPDOG_TESTS)
  sheepdog_test(camera studio)
  sheepdog_test(field_view studio)
  sheepdog_test(looks studio)
endif()
