# What every target shares: the language, the warnings and the way libraries are declared.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build folder is laid out like an installation: programs find ../share/sheepdog.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(SHEEPDOG_SHARE ${PROJECT_BINARY_DIR}/share/sheepdog)

add_compile_definitions(_XOPEN_SOURCE=700 SHEEPDOG_VERSION="${PROJECT_VERSION}")
add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
  -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wcast-qual $<$<BOOL:${SHEEPDOG_STRICT}>:-Werror>)

find_package(PkgConfig REQUIRED)

# sheepdog_need(SODIUM libsodium) makes PkgConfig::SODIUM from the first module that is installed.
macro(sheepdog_need name)
  pkg_search_module(${name} REQUIRED IMPORTED_TARGET GLOBAL ${ARGN})
endmacro()

# One part of the game. Its headers are included as "folder/file.h".
function(sheepdog_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
  add_library(${name} STATIC ${ARG_SOURCES})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(${name} PUBLIC ${parent})
  target_link_libraries(${name} PUBLIC ${ARG_LINKS})
endfunction()

function(sheepdog_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE ${ARG_LINKS})
endfunction()

# For files that work in base/lanes.h.
# Lanes wrap on every processor. Saying so keeps the sanitizers from checking each lane of each sum,
# which takes the compiler most of a minute. At -O3 gcc takes the loops of lanes.h apart before it
# sees that each is one instruction, and a step takes a third longer.
function(sheepdog_uses_lanes)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "-fwrapv;$<$<CONFIG:Release>:-O2>")
endfunction()
