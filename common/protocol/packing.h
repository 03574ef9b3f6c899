// A run of MessagePack values. The same calls write and read it, so each layout is stated once.
// After any failure the rest do nothing, and the caller checks once at the end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Borrowed.
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

typedef struct {
    bool reading;
    bool failed;
    Bytes in;
    uint8_t *out; // NULL to measure without writing
    size_t at;
} Packing;

static inline Packing packing_reader(Bytes in) {
    return (Packing){.reading = true, .in = in};
}

// `out` must be as large as a measuring pass said.
static inline Packing packing_writer(uint8_t *out) {
    return (Packing){.out = out};
}

// Whether all was read and was as it should be.
static inline bool packing_complete(const Packing *packing) {
    return !packing->failed && packing->at == packing->in.size;
}

// Reading fails outside low..high, and leaves the number as it was.
void pack_number(Packing *packing, int32_t *number, int32_t low, int32_t high);
void pack_bits(Packing *packing, uint64_t *bits);
void pack_flag(Packing *packing, bool *flag);

// What is read points into the input.
void pack_bytes(Packing *packing, Bytes *bytes, size_t longest);

// Exactly `size` bytes, copied.
void pack_array(Packing *packing, uint8_t *array, size_t size);

// What is read has been through text_clean.
void pack_text(Packing *packing, char *text, size_t capacity);

// For a field that is an enum, which has `count` values.
static inline int32_t pack_choice(Packing *packing, int32_t choice, int32_t count) {
    pack_number(packing, &choice, 0, count - 1);
    return choice;
}
