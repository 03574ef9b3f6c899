#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count > 0 ? count : 1, size);
    if (memory == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *duplicate(const void *items, size_t count, size_t size) {
    return memcpy(allocate(count, size), items, count * size);
}
