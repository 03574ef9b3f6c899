sheepdog_library(pilot SOURCES pilot.c LINKS herder netplay)
sheepdog_program(sheepdog-bot SOURCES main.c LINKS pilot system)
