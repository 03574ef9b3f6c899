#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *granted(void *memory) {
    if (memory == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *allocate(size_t count, size_t size) {
    return granted(calloc(count > 0 ? count : 1, size));
}

void *allocate_uncleared(size_t size) {
    return granted(malloc(size > 0 ? size : 1));
}

void *duplicate(const void *items, size_t count, size_t size) {
    return memcpy(allocate(count, size), items, count * size);
}
