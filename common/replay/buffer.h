// Bytes that grow at the end. A zeroed buffer is empty.
#pragma once

#include "protocol/packing.h"

typedef struct {
    uint8_t *data;
    size_t size, capacity;
} Buffer;

// Makes room for `more` bytes and returns where they go. The size is left for the caller to raise.
uint8_t *buffer_reserve(Buffer *buffer, size_t more);

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_release(Buffer *buffer);

static inline Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){buffer->data, buffer->size};
}
