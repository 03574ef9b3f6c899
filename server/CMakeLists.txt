
add_subdirectory(cli)
