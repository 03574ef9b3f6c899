sheepdog_library(snapshot
  SOURCES
    census.c coding.c dog_coding.c ledger.c motion.c newcomer_coding.c range_coder.c reader.c
    sheep_coding.c thing_coding.c writer.c
  LINKS sim)
sheepdog_uses_lanes(motion.c sheep_coding.c)
