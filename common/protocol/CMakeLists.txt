sheepdog_need(ENET libenet)
sheepdog_need(SODIUM libsodium)
sheepdog_need(ZSTD libzstd)
# Not through pkg-config: the file that msgpack-c 6.0 gives it has relative paths.
find_library(MSGPACK_LIBRARY NAMES msgpack-c msgpackc REQUIRED)
find_path(MSGPACK_HEADERS msgpack.h REQUIRED)

sheepdog_library(protocol
  SOURCES
    address.c express.c handshake.c identity.c input_runs.c invite.c level_packing.c link.c message.c
    packing.c password.c status.c thing_packing.c transport.c
  LINKS level snapshot system PkgConfig::ENET PkgConfig::SODIUM PkgConfig::ZSTD ${MSGPACK_LIBRARY})
target_include_directories(protocol SYSTEM PRIVATE ${MSGPACK_HEADERS})
