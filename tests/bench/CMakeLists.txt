sheepdog_program(sheepdog-bench
  SOURCES codec_bench.c feel_bench.c flock_bench.c frame_bench.c main.c records_bench.c
          replay_bench.c stall_bench.c stream_bench.c waits_bench.c
  LINKS app playback records scratch studio take rig)
