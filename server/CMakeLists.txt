sheepdog_library(server
  SOURCES
    admin.c archive.c deeds.c directory.c door.c feed.c input_queue.c library.c log.c player.c
    requests.c room.c room_news.c roster.c round.c server.c throttle.c venue.c
  LINKS herder protocol records replay snapshot system)

add_subdirectory(cli)
