#include "replay/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

uint8_t *buffer_reserve(Buffer *buffer, size_t more) {
    if (buffer->data == NULL || buffer->capacity - buffer->size < more) {
        buffer->capacity = buffer->size + buffer->size / 2 + more + 256;
        uint8_t *larger = allocate_uncleared(buffer->capacity);
        if (buffer->data != NULL) {
            memcpy(larger, buffer->data, buffer->size);
        }
        free(buffer->data);
        buffer->data = larger;
    }
    return buffer->data + buffer->size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    memcpy(buffer_reserve(buffer, size), bytes, size);
    buffer->size += size;
}

void buffer_release(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
