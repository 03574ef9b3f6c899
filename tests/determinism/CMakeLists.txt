# The script beside this builds it many ways. This target keeps it under the warnings and the linter.
sheepdog_program(determinism_scenes SOURCES scenes.c LINKS herder snapshot)
