#include "replay/sections.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "base/draft.h"
#include "base/memory.h"

static const char signature[] = "Sheepdog replay\n";

enum { SIGNATURE_LENGTH = sizeof signature - 1, LENGTH_SIZE = 4, COMPRESSION_LEVEL = 6 };

bool sections_write_start(FILE *file, Problem *problem) {
    return fputs(signature, file) != EOF || draft_refused(problem);
}

bool section_write(FILE *file, Bytes plain, Problem *problem) {
    const size_t capacity = ZSTD_compressBound(plain.size);
    uint8_t *section = allocate_uncleared(LENGTH_SIZE + capacity);
    ZSTD_CCtx *zstd = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_checksumFlag, 1);
    const size_t size =
        ZSTD_compress2(zstd, section + LENGTH_SIZE, capacity, plain.data, plain.size);
    ZSTD_freeCCtx(zstd);
    for (size_t i = 0; i < LENGTH_SIZE; i++) {
        section[i] = (uint8_t)(size >> 8 * i);
    }
    const bool written =
        (!ZSTD_isError(size) || FAIL(problem, "cannot compress it: %s", ZSTD_getErrorName(size))) &&
        (fwrite(section, LENGTH_SIZE + size, 1, file) == 1 || draft_refused(problem));
    free(section);
    return written;
}

static bool read_at(FILE *file, long offset, void *bytes, size_t size, Problem *problem) {
    if (fseek(file, offset, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size) {
        return true;
    }
    return feof(file) ? FAIL(problem, "it is cut off; copy or download it again")
                      : FAIL(problem, "cannot read it: %s", strerror(errno));
}

static long end_of(Section section) {
    return section.offset + (long)section.size;
}

bool sections_read_start(FILE *file, Section *start, Problem *problem) {
    char found[SIGNATURE_LENGTH];
    const size_t size = fread(found, 1, sizeof found, file);
    *start = (Section){SIGNATURE_LENGTH, 0};
    if (ferror(file)) {
        return FAIL(problem, "cannot read it: %s", strerror(errno));
    }
    if (size == 0) {
        return FAIL(problem, "it is empty, not a Sheepdog replay");
    }
    return memcmp(found, signature, size) == 0 || FAIL(problem, "it is not a Sheepdog replay");
}

bool section_find(FILE *file, Section before, Section *section, Problem *problem) {
    uint8_t length[LENGTH_SIZE];
    if (!read_at(file, end_of(before), length, sizeof length, problem)) {
        return false;
    }
    *section = (Section){end_of(before) + LENGTH_SIZE, 0};
    for (size_t i = 0; i < LENGTH_SIZE; i++) {
        section->size |= (size_t)length[i] << 8 * i;
    }
    if (section->size == 0 || section->size > MAX_SECTION_SIZE) {
        return FAIL(problem, "it is damaged at byte %ld", end_of(before));
    }
    uint8_t last = 0;
    return read_at(file, end_of(*section) - 1, &last, 1, problem);
}

static bool decompress(Bytes packed, Buffer *plain) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size > MAX_SECTION_SIZE ||
        ZSTD_decompress(buffer_reserve(plain, size), size, packed.data, packed.size) != size) {
        return false;
    }
    plain->size = size;
    return true;
}

bool section_read(FILE *file, Section section, Buffer *plain, Problem *problem) {
    uint8_t *packed = allocate_uncleared(section.size);
    plain->size = 0;
    const bool whole = read_at(file, section.offset, packed, section.size, problem) &&
                       (decompress((Bytes){packed, section.size}, plain) ||
                        FAIL(problem, "it is damaged after byte %ld", section.offset));
    free(packed);
    return whole;
}

bool section_is_last(FILE *file, Section section) {
    return fseek(file, 0, SEEK_END) == 0 && ftell(file) == end_of(section);
}
