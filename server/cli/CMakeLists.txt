sheepdog_program(sheepdog-server
  SOURCES levels.c main.c serve.c simulate.c status.c
  LINKS herder level script server system)
