sheepdog_library(replay
  SOURCES
    buffer.c chunk.c flock_tracks.c frame_changes.c head.c recording.c replay_read.c
    replay_verify.c replay_write.c rerun.c sections.c
  LINKS protocol)
