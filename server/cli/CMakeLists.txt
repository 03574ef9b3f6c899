sheepdog_program(sheepdog-server
  SOURCES levels.c main.c simulate.c
  LINKS herder level script system)
