add_subdirectory(netplay)
add_subdirectory(bot)

if(SHEEPDOG_GAME)
  sheepdog_need(SDL sdl2)
  add_subdirectory(view)
  add_subdirectory(audio)
endif()
