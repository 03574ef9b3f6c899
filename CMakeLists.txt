cmake_minimum_required(VERSION 3.21)
project(Sheepdog VERSION 0.1.0 LANGUAGES C)

option(SHEEPDOG_GAME "Build the game window, which needs SDL2" ON)
option(SHEEPDOG_TESTS "Build the tests, which need cmocka" OFF)
option(SHEEPDOG_BENCH "Build the benchmarks" OFF)
option(SHEEPDOG_FUZZ "Build the libFuzzer targets, which need clang" OFF)
option(SHEEPDOG_TOOLS "Build the programs that make the art and sound" OFF)
option(SHEEPDOG_STRICT "Treat warnings as errors" OFF)

include(cmake/Conventions.cmake)

add_subdirectory(assets)
add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(packaging)

if(SHEEPDOG_TESTS OR SHEEPDOG_BENCH OR SHEEPDOG_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
