sheepdog_program(sheepdog-server
  SOURCES levels.c main.c serve.c simulate.c status.c verify.c
  LINKS herder level replay script server system)
