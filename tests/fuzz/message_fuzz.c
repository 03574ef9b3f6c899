// Messages in both directions, and what they carry. Whatever is read must write and read again.
#include <stdlib.h>
#include <zstd.h>

#include "base/memory.h"
#include "fuzz.h"
#include "protocol/input_runs.h"
#include "protocol/level_packing.h"
#include "protocol/message.h"

static void round_trip(const Message *message, Side sender, Channel channel) {
    const size_t size = message_write(message, NULL);
    uint8_t *bytes = allocate(size, 1);
    Message again;
    if (message_write(message, bytes) != size ||
        !message_read((Bytes){bytes, size}, sender, channel, &again) ||
        again.type != message->type) {
        abort();
    }
    free(bytes);
}

// The fuzzer could never make a zstd frame by chance, so its bytes are put in one.
static void unpack_as_level(Bytes plain) {
    const size_t capacity = ZSTD_compressBound(plain.size);
    uint8_t *packed = allocate(capacity, 1);
    const size_t size = ZSTD_compress(packed, capacity, plain.data, plain.size, 1);
    Level level;
    Problem problem;
    if (level_unpack((Bytes){packed, size}, &level, &problem)) {
        level_release(&level);
    }
    free(packed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Bytes bytes = {data, size};
    for (Side sender = SIDE_PLAYER; sender <= SIDE_SERVER; sender++) {
        for (Channel channel = CHANNEL_CONTROL; channel <= CHANNEL_BARE; channel++) {
            Message message;
            if (message_read(bytes, sender, channel, &message)) {
                round_trip(&message, sender, channel);
            }
        }
    }
    DogInput inputs[MAX_SENT_TICKS];
    input_runs_read(bytes, inputs);
    if (size > 0 && data[0] >= 0xA0) {
        unpack_as_level(bytes);
    }
    return 0;
}
