#include "protocol/input_runs.h"

enum { LONGEST_RUN = 16, LENGTH_SHIFT = 12 };

static int32_t bits_of(DogInput input) {
    return input.heading | input.effort << 6 | input.sprint << 9 | input.creep << 10 |
           input.bark << 11;
}

static DogInput input_of(int32_t bits) {
    return (DogInput){.heading = (uint8_t)(bits & 63),
                      .effort = (uint8_t)(bits >> 6 & 7),
                      .sprint = (bits >> 9 & 1) != 0,
                      .creep = (bits >> 10 & 1) != 0,
                      .bark = (bits >> 11 & 1) != 0};
}

size_t input_runs_write(const DogInput *inputs, int32_t count, uint8_t out[MAX_RUN_BYTES]) {
    size_t size = 0;
    for (int32_t first = 0, length = 0; first < count; first += length) {
        const int32_t bits = bits_of(inputs[first]);
        length = 1;
        while (length < LONGEST_RUN && first + length < count &&
               bits_of(inputs[first + length]) == bits) {
            length++;
        }
        const int32_t run = bits | (length - 1) << LENGTH_SHIFT;
        out[size++] = (uint8_t)run;
        out[size++] = (uint8_t)(run >> 8);
    }
    return size;
}

int32_t input_runs_read(Bytes runs, DogInput inputs[MAX_SENT_TICKS]) {
    int32_t count = 0;
    for (size_t at = 0; at + 1 < runs.size; at += 2) {
        const int32_t run = runs.data[at] | runs.data[at + 1] << 8;
        const int32_t end = count + 1 + (run >> LENGTH_SHIFT);
        if (end > MAX_SENT_TICKS) {
            return 0;
        }
        while (count < end) {
            inputs[count++] = input_of(run);
        }
    }
    return runs.size % 2 == 0 && count % TICKS_PER_STEP == 0 ? count : 0;
}
