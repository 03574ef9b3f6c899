sheepdog_need(ENET libenet)
sheepdog_need(MSGPACK msgpack-c msgpack)
sheepdog_need(SODIUM libsodium)
sheepdog_need(ZSTD libzstd)

sheepdog_library(protocol
  SOURCES
    address.c handshake.c identity.c input_runs.c invite.c password.c level_packing.c link.c message.c packing.c
    status.c thing_packing.c transport.c
  LINKS level snapshot system PkgConfig::ENET PkgConfig::MSGPACK PkgConfig::SODIUM PkgConfig::ZSTD)
