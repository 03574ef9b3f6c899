sheepdog_library(snapshot
  SOURCES
    coding.c dog_coding.c ledger.c model.c motion.c newcomer_coding.c range_coder.c reader.c
    sheep_coding.c symbols.c thing_coding.c writer.c
  LINKS sim)
sheepdog_uses_lanes(motion.c sheep_coding.c)
