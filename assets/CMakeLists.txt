# Copies what the programs read at run time into the build's share folder.

set(patterns levels/*.tmj levels/*.tsj levels/*.png)
if(SHEEPDOG_GAME)
  list(APPEND patterns sprites/*.png tiles/*.png sounds/*.ogg music/*.ogg)
endif()
file(GLOB shipped RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
foreach(file IN LISTS shipped)
  configure_file(${file} ${SHEEPDOG_SHARE}/${file} COPYONLY)
endforeach()

if(SHEEPDOG_TOOLS)
  add_subdirectory(source/art)
  add_subdirectory(source/sound)
endif()
