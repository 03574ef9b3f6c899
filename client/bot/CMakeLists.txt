sheepdog_library(pilot SOURCES pilot.c LINKS herder netplay)
sheepdog_program(sheepdog-bot SOURCES bot.c main.c LINKS pilot system)
