sheepdog_library(recording SOURCES recording.c LINKS audio PkgConfig::CMOCKA)
target_include_directories(recording PRIVATE ${PROJECT_SOURCE_DIR}/tests)

sheepdog_test(mix recording)
sheepdog_test(sound_files recording)
