sheepdog_need(SODIUM libsodium)
sheepdog_need(ZLIB zlib)
sheepdog_need(ZSTD libzstd)

sheepdog_library(level
  SOURCES
    label.c level_check.c level_file.c things_check.c tiled_cells.c tiled_json.c tiled_links.c
    tiled_map.c tiled_objects.c tiled_palette.c tiled_placing.c tiled_properties.c
    tiled_tileset_file.c
  LINKS sim system PkgConfig::JANSSON PkgConfig::SODIUM PkgConfig::ZLIB PkgConfig::ZSTD m)
