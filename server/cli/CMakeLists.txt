sheepdog_program(sheepdog-server
  SOURCES admin.c desk.c levels.c main.c serve.c simulate.c status.c verify.c
  LINKS herder level replay script server system)
