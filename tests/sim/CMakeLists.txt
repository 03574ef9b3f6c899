sheepdog_library(sketch SOURCES sketch.c LINKS field PkgConfig::CMOCKA)

sheepdog_test(classic field)
sheepdog_test(pasture sketch)
sheepdog_test(pasture_dog sketch)
sheepdog_test(script script)
sheepdog_test(things sketch)
sheepdog_test(things_property sketch)

# Each NAME.seedS.sheepN.script, given to the real program, must print its trace byte for byte.
file(GLOB scripts CONFIGURE_DEPENDS classic/*.script)
foreach(script ${scripts})
  string(REGEX MATCH "([^/]+)\\.seed(.+)\\.sheep(.+)\\.script$" _ ${script})
  cmake_path(REPLACE_EXTENSION script LAST_ONLY trace OUTPUT_VARIABLE trace)
  add_test(NAME classic_trace_${CMAKE_MATCH_1}
    COMMAND bash -o pipefail -c [["$@" | cmp - "$0"]] ${trace} $<TARGET_FILE:sheepdog-server> simulate
      --level classic --seed ${CMAKE_MATCH_2} --sheep ${CMAKE_MATCH_3} --script ${script} --trace)
endforeach()
