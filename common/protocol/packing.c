#include "protocol/packing.h"

#include <msgpack.h>
#include <string.h>

#include "base/text.h"

static int append(void *context, const char *bytes, size_t size) {
    Packing *packing = context;
    if (packing->out != NULL && size > 0) {
        memcpy(packing->out + packing->at, bytes, size);
    }
    packing->at += size;
    return 0;
}

#define PACKER(packing) (&(msgpack_packer){packing, append})

// msgpack-c allocates whatever an array or map says that it needs, and no layout here has either.
static bool begins_container(uint8_t byte) {
    return (byte >= 0x80 && byte <= 0x9F) || (byte >= 0xDC && byte <= 0xDF);
}

// Nil if there is none to be had.
static msgpack_object next_value(Packing *packing) {
    msgpack_object value = {.type = MSGPACK_OBJECT_NIL};
    const Bytes in = packing->in;
    if (packing->failed || packing->at >= in.size || begins_container(in.data[packing->at])) {
        return value;
    }
    msgpack_zone unused = {0}; // only containers take anything from it
    const bool whole =
        msgpack_unpack((const char *)in.data, in.size, &packing->at, &unused, &value) > 0;
    return whole ? value : (msgpack_object){.type = MSGPACK_OBJECT_NIL};
}

static bool require(Packing *packing, bool condition) {
    packing->failed |= !condition;
    return condition;
}

void pack_number(Packing *packing, int32_t *number, int32_t low, int32_t high) {
    if (!packing->reading) {
        msgpack_pack_int32(PACKER(packing), *number);
        return;
    }
    const msgpack_object value = next_value(packing);
    const bool fits = value.type == MSGPACK_OBJECT_NEGATIVE_INTEGER ||
                      (value.type == MSGPACK_OBJECT_POSITIVE_INTEGER && value.via.u64 <= INT32_MAX);
    if (require(packing, fits && value.via.i64 >= low && value.via.i64 <= high)) {
        *number = (int32_t)value.via.i64;
    }
}

void pack_bits(Packing *packing, uint64_t *bits) {
    if (!packing->reading) {
        msgpack_pack_uint64(PACKER(packing), *bits);
        return;
    }
    const msgpack_object value = next_value(packing);
    if (require(packing, value.type == MSGPACK_OBJECT_POSITIVE_INTEGER)) {
        *bits = value.via.u64;
    }
}

void pack_flag(Packing *packing, bool *flag) {
    int32_t number = *flag;
    pack_number(packing, &number, 0, 1);
    *flag = number != 0;
}

void pack_bytes(Packing *packing, Bytes *bytes, size_t longest) {
    if (!packing->reading) {
        msgpack_pack_bin_with_body(PACKER(packing), bytes->data, bytes->size);
        return;
    }
    const msgpack_object value = next_value(packing);
    if (require(packing, value.type == MSGPACK_OBJECT_BIN && value.via.bin.size <= longest)) {
        *bytes = (Bytes){(const uint8_t *)value.via.bin.ptr, value.via.bin.size};
    }
}

void pack_array(Packing *packing, uint8_t *array, size_t size) {
    Bytes bytes = {array, size};
    pack_bytes(packing, &bytes, size);
    if (packing->reading && require(packing, !packing->failed && bytes.size == size)) {
        memcpy(array, bytes.data, size);
    }
}

void pack_text(Packing *packing, char *text, size_t capacity) {
    if (!packing->reading) {
        msgpack_pack_str_with_body(PACKER(packing), text, strlen(text));
        return;
    }
    const msgpack_object value = next_value(packing);
    if (require(packing, value.type == MSGPACK_OBJECT_STR)) {
        text_clean(text, capacity, value.via.str.ptr, value.via.str.size);
    }
}
