# What `cmake --install` and the packages hold. The game's package has the server in it too, so
# that it stands alone; the server's package is for machines with no SDL.

set(docs ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md)

function(install_server component package)
  install(TARGETS sheepdog-server sheepdog-bot DESTINATION bin COMPONENT ${component} ${ARGN})
  install(DIRECTORY ${SHEEPDOG_SHARE}/levels DESTINATION share/sheepdog COMPONENT ${component} ${ARGN})
  install(FILES sheepdog-server.6 sheepdog-bot.6
    DESTINATION share/man/man6 COMPONENT ${component} ${ARGN})
  install(FILES ${docs} DESTINATION share/doc/${package} COMPONENT ${component} ${ARGN})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs
    DESTINATION share/doc/${package} COMPONENT ${component} ${ARGN} PATTERN *.gif EXCLUDE)
endfunction()

set(CPACK_COMPONENTS_ALL server)
if(SHEEPDOG_GAME)
  list(APPEND CPACK_COMPONENTS_ALL game)
  install_server(game sheepdog)
  install(TARGETS sheepdog DESTINATION bin COMPONENT game)
  install(DIRECTORY ${SHEEPDOG_SHARE} DESTINATION share COMPONENT game PATTERN levels EXCLUDE)
  install(FILES sheepdog.6 DESTINATION share/man/man6 COMPONENT game)
  install(FILES sheepdog.desktop DESTINATION share/applications COMPONENT game)
  install(FILES ${PROJECT_SOURCE_DIR}/assets/sprites/icon.png
    DESTINATION share/pixmaps RENAME sheepdog.png COMPONENT game)
  set(only_if_named EXCLUDE_FROM_ALL)
endif()
install_server(server sheepdog-server ${only_if_named})
install(FILES sheepdog-server.service
  DESTINATION lib/systemd/system COMPONENT server ${only_if_named})

set(CPACK_PACKAGE_NAME sheepdog)
set(CPACK_PACKAGE_CONTACT "The Sheepdog maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Co-op sheep herding")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/dist)
set(CPACK_PACKAGE_FILE_NAME sheepdog-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_NAME sheepdog)
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game, with the dedicated server and the bot.")
set(CPACK_DEBIAN_GAME_PACKAGE_CONFLICTS sheepdog-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME sheepdog-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server and the bot, with a systemd unit.")
include(CPack)
