#include "level/tiled_cells.h"

#define ZLIB_CONST

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "base/memory.h"

// Each of these must fill `cells` exactly, and stops there however much more the data holds.
typedef bool Unpack(const uint8_t *packed, size_t packed_size, uint8_t *cells, size_t size);

static bool unpack_plain(const uint8_t *packed, size_t packed_size, uint8_t *cells, size_t size) {
    memcpy(cells, packed, packed_size < size ? packed_size : size);
    return packed_size == size;
}

static bool unpack_deflate(const uint8_t *packed, size_t packed_size, uint8_t *cells, size_t size) {
    enum { ZLIB_OR_GZIP_HEADER = 32 };
    z_stream stream = {.next_in = packed, .avail_in = (uInt)packed_size, .avail_out = (uInt)size};
    stream.next_out = cells;
    const bool whole = inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP_HEADER) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool unpack_zstd(const uint8_t *packed, size_t packed_size, uint8_t *cells, size_t size) {
    return ZSTD_decompress(cells, size, packed, packed_size) == size;
}

static const struct {
    const char *name;
    Unpack *unpack;
} compressions[] = {
    {"", unpack_plain},
    {"zlib", unpack_deflate},
    {"gzip", unpack_deflate},
    {"zstd", unpack_zstd},
};

static Unpack *find_unpack(const json_t *layer, Problem *problem) {
    const Label name = tiled_label(json_object_get(layer, "compression"));
    for (size_t i = 0; i < COUNT_OF(compressions); i++) {
        if (label_is(&name, compressions[i].name)) {
            return compressions[i].unpack;
        }
    }
    problem_set(problem, "its compression is \"%s\", not zlib, gzip or zstd", name.text);
    return NULL;
}

static bool read_base64(const json_t *layer, int32_t width, int32_t height, uint32_t *gids,
                        Problem *problem) {
    Unpack *unpack = find_unpack(layer, problem);
    if (unpack == NULL) {
        return false;
    }
    const json_t *data = json_object_get(layer, "data");
    const size_t length = json_string_length(data);
    const size_t count = (size_t)width * (size_t)height;
    uint8_t *packed = allocate(length + 1, 1);
    uint8_t *cells = allocate(count, sizeof *gids);
    size_t packed_size = 0;
    const bool read =
        (sodium_base642bin(packed, length, json_string_value(data), length, " \t\r\n", &packed_size,
                           NULL, sodium_base64_VARIANT_ORIGINAL) == 0 ||
         FAIL(problem, "its data is not valid base64")) &&
        (unpack(packed, packed_size, cells, count * sizeof *gids) ||
         FAIL(problem, "its data is damaged, or is not the map's %d x %d tiles", width, height));
    for (size_t i = 0; read && i < count; i++) {
        const uint8_t *cell = cells + i * sizeof *gids;
        gids[i] = tiled_unflipped(cell[0] | (uint32_t)cell[1] << 8 | (uint32_t)cell[2] << 16 |
                                  (uint32_t)cell[3] << 24);
    }
    free(cells);
    free(packed);
    return read;
}

static bool read_array(const json_t *data, int32_t width, int32_t height, uint32_t *gids,
                       Problem *problem) {
    if (json_array_size(data) != (size_t)width * (size_t)height) {
        return FAIL(problem, "its data has %zu tiles, but a map of %d x %d has %d",
                    json_array_size(data), width, height, width * height);
    }
    for (int32_t i = 0; i < width * height; i++) {
        if (!tiled_gid(json_array_get(data, (size_t)i), &gids[i], problem)) {
            problem_locate(problem, "tile (%d, %d)", i % width, i / width);
            return false;
        }
    }
    return true;
}

bool tiled_read_cells(const json_t *layer, int32_t width, int32_t height, uint32_t *gids,
                      Problem *problem) {
    const json_t *data = json_object_get(layer, "data");
    return json_is_string(data) ? read_base64(layer, width, height, gids, problem)
                                : read_array(data, width, height, gids, problem);
}
