sheepdog_program(sheepdog-bench
  SOURCES codec_bench.c feel_bench.c main.c stream_bench.c
  LINKS rig)
