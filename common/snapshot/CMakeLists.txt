sheepdog_library(snapshot
  SOURCES coding.c dog_coding.c ledger.c range_coder.c reader.c sheep_coding.c writer.c
  LINKS sim)
