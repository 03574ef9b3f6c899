#include <stdlib.h>

#include "level/level_file.h"
#include "protocol/input_runs.h"
#include "protocol/level_packing.h"
#include "protocol/link.h"
#include "support/check.h"

#define BYTES(literal) ((Bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

static bool reads_as_goodbye(Bytes bytes, Message *message) {
    return message_read(bytes, SIDE_SERVER, CHANNEL_CONTROL, message);
}

static void a_message_is_plain_messagepack(void **state) {
    (void)state;
    uint8_t bytes[16];
    assert_int_equal(message_write(&(Message){MESSAGE_GOODBYE, .goodbye.reason = "bye"}, bytes), 6);
    assert_memory_equal(bytes,
                        "\x00\xA3"
                        "bye\x00",
                        6);
}

static void only_one_whole_message_from_the_right_side_is_read(void **state) {
    (void)state;
    Message message;
    assert_true(reads_as_goodbye(BYTES("\x00\xA1x\x00"), &message));
    assert_false(message_read(BYTES("\x00\xA1x\x00"), SIDE_PLAYER, CHANNEL_CONTROL, &message));
    assert_false(message_read(BYTES("\x00\xA1x\x00"), SIDE_SERVER, CHANNEL_STREAM, &message));
    assert_false(reads_as_goodbye(BYTES(""), &message));
    assert_false(reads_as_goodbye(BYTES("\x00\xA2x"), &message));
    assert_false(reads_as_goodbye(BYTES("\x00\xA1x\x00\x00"), &message));
    assert_false(reads_as_goodbye(BYTES("\x7F\xA1x\x00"), &message));
    assert_false(reads_as_goodbye(BYTES("\xFF\xA1x\x00"), &message));
}

// The address sanitizer stops the test if anything tries to allocate what these ask for.
static void a_huge_length_allocates_nothing(void **state) {
    (void)state;
    Message message;
    assert_false(reads_as_goodbye(BYTES("\xDD\xFF\xFF\xFF\xFF"), &message));
    assert_false(reads_as_goodbye(BYTES("\x00\xDF\xFF\xFF\xFF\xFF"), &message));
    assert_false(reads_as_goodbye(BYTES("\x00\xDB\xFF\xFF\xFF\xFF"), &message));
}

static void text_arrives_as_one_plain_line(void **state) {
    (void)state;
    Message message;
    assert_true(reads_as_goodbye(BYTES("\x00\xAC a\n\x1B[m\xFF\xE7\xBE\x8A\x00 \x00"), &message));
    assert_string_equal(message.goodbye.reason, "a[m羊");
}

static void the_largest_snapshot_fits_a_datagram(void **state) {
    (void)state;
    enum { ENET_HEADERS = 12 };
    const uint8_t coded[MAX_SNAPSHOT_BYTES] = {0};
    const Message message = {MESSAGE_SNAPSHOT,
                             .snapshot = {STREAM_WRAP - 1, MAX_STEP, {coded, sizeof coded}}};
    assert_true(message_write(&message, NULL) + LINK_OVERHEAD + ENET_HEADERS <= MAX_DATAGRAM);
}

static void inputs_come_back_from_their_runs(void **state) {
    (void)state;
    DogInput sent[MAX_SENT_TICKS] = {{0}};
    sent[20] = (DogInput){HEADINGS - 1, FULL_EFFORT, true, false, true};
    sent[21] = sent[22] = (DogInput){5, 3, false, true, false};
    uint8_t runs[MAX_RUN_BYTES];
    const size_t size = input_runs_write(sent, MAX_SENT_TICKS, runs);
    assert_int_equal(size, 2 * 7);
    DogInput read[MAX_SENT_TICKS];
    assert_int_equal(input_runs_read((Bytes){runs, size}, read), MAX_SENT_TICKS);
    assert_memory_equal(read, sent, sizeof sent);
    assert_int_equal(input_runs_read(BYTES("\x00\xF0\x00\xF0\x00\xF0\x00\xE0"), read), 0);
}

static void a_level_arrives_whole_or_not_at_all(void **state) {
    (void)state;
    Level sent;
    Level read;
    Problem problem;
    assert_true(level_load("stampede", &sent, &problem));
    size_t size = 0;
    uint8_t *packed = level_pack(&sent, &size);
    assert_false(level_unpack((Bytes){packed, size - 1}, &read, &problem));
    assert_true(level_unpack((Bytes){packed, size}, &read, &problem));
    assert_string_equal(read.title, sent.title);
    assert_true(read.mood.country == COUNTRY_PRAIRIE && read.mood.weather == WEATHER_SEEDS);
    read.mood = (Mood){0};
    assert_memory_equal(level_digest(&read).bytes, level_digest(&sent).bytes, sizeof(LevelDigest));
    assert_memory_equal(read.ground, sent.ground, (size_t)sent.width * (size_t)sent.height);
    assert_memory_equal(read.dog_starts, sent.dog_starts, sizeof sent.dog_starts);
    assert_memory_equal(read.flock_areas, sent.flock_areas, sizeof sent.flock_areas);
    level_release(&read);
    free(packed);

    sent.dog_starts[0].x = sent.width * TILE_SIZE;
    packed = level_pack(&sent, &size);
    assert_false(level_unpack((Bytes){packed, size}, &read, &problem));
    free(packed);
    level_release(&sent);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_plain_messagepack),
        cmocka_unit_test(only_one_whole_message_from_the_right_side_is_read),
        cmocka_unit_test(a_huge_length_allocates_nothing),
        cmocka_unit_test(text_arrives_as_one_plain_line),
        cmocka_unit_test(the_largest_snapshot_fits_a_datagram),
        cmocka_unit_test(inputs_come_back_from_their_runs),
        cmocka_unit_test(a_level_arrives_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
