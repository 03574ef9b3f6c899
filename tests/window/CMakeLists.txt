add_library(hands STATIC hands.c)
target_include_directories(hands PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(hands PUBLIC PkgConfig::CMOCKA PkgConfig::SDL)

add_library(desk STATIC desk.c friend.c layout.c)
target_link_libraries(desk PUBLIC app hands scratch)

sheepdog_test(controls input hands)
sheepdog_test(lettering ui)
sheepdog_test(hud hud level)
sheepdog_test(menus desk)
sheepdog_test(home desk take)
sheepdog_test(playing desk)
sheepdog_test(evening desk)
sheepdog_test(joining desk)

add_executable(discovery_test discovery_test.c)
target_link_libraries(discovery_test PRIVATE desk)
add_test(NAME discovery
  COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/own_network.sh $<TARGET_FILE:discovery_test>)
set_tests_properties(discovery PROPERTIES TIMEOUT 60 SKIP_RETURN_CODE 77 ENVIRONMENT "${NO_DESKTOP}")

add_test(NAME game_command_line
  COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh $<TARGET_FILE:sheepdog>)
set_tests_properties(game_command_line PROPERTIES TIMEOUT 60 ENVIRONMENT "${NO_DESKTOP}")
