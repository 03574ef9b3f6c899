sheepdog_library(server
  SOURCES feed.c input_queue.c log.c player.c room.c server.c venue.c
  LINKS herder protocol snapshot system)

add_subdirectory(cli)
