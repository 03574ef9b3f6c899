find_package(Threads REQUIRED)
sheepdog_need(JANSSON jansson)
sheepdog_need(UTF8PROC libutf8proc)

sheepdog_library(base SOURCES memory.c problem.c)
sheepdog_library(system
  SOURCES draft.c files.c options.c os_$<IF:$<BOOL:${WIN32}>,windows,linux>.c print_json.c text.c worker.c
  LINKS base PkgConfig::JANSSON PkgConfig::UTF8PROC Threads::Threads)
set_source_files_properties(os_linux.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # for sendmmsg
