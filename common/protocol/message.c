#include "protocol/message.h"

#include "protocol/input_runs.h"
#include "protocol/transport.h"

static void pack_step(Packing *packing, int32_t *step) {
    pack_number(packing, step, 0, MAX_STEP);
}

static void pack_round_number(Packing *packing, int32_t *round) {
    pack_number(packing, round, 0, ROUND_WRAP - 1);
}

static void pack_proof(Packing *packing, Proof *proof) {
    pack_array(packing, proof->identity, PUBLIC_KEY_SIZE);
    pack_array(packing, proof->signature, SIGNATURE_SIZE);
}

static void pack_goodbye(Packing *packing, Message *message) {
    pack_text(packing, message->goodbye.reason, REASON_CAPACITY);
}

static void pack_status_query(Packing *packing, Message *message) {
    pack_array(packing, message->status_query.padding, sizeof message->status_query.padding);
}

static void pack_status(Packing *packing, Message *message) {
    pack_text(packing, message->status.version, VERSION_CAPACITY);
    pack_number(packing, &message->status.protocol, 0, INT32_MAX);
    pack_number(packing, &message->status.players, 0, INT32_MAX);
    pack_number(packing, &message->status.rooms, 0, INT32_MAX);
}

static void pack_hello(Packing *packing, Message *message) {
    pack_array(packing, message->hello.session_key, PUBLIC_KEY_SIZE);
}

static void pack_challenge(Packing *packing, Message *message) {
    pack_array(packing, message->challenge.session_key, PUBLIC_KEY_SIZE);
    pack_proof(packing, &message->challenge.proof);
}

static void pack_join(Packing *packing, Message *message) {
    pack_proof(packing, &message->join.proof);
    pack_text(packing, message->join.name, NAME_CAPACITY);
}

static void pack_view(Packing *packing, Message *message) {
    pack_number(packing, &message->view.width, 0, INT32_MAX);
}

static void pack_input(Packing *packing, Message *message) {
    pack_round_number(packing, &message->input.round);
    pack_step(packing, &message->input.receipt.step);
    pack_bits(packing, &message->input.receipt.missed);
    pack_number(packing, &message->input.queueing, 0, INT32_MAX);
    pack_step(packing, &message->input.first_step);
    pack_bytes(packing, &message->input.runs, MAX_RUN_BYTES);
}

static void pack_level(Packing *packing, Message *message) {
    pack_bytes(packing, &message->level.packed, MAX_PACKED_LEVEL);
}

static void pack_dog(Packing *packing, Message *message) {
    pack_number(packing, &message->dog.dog, 0, MAX_DOGS - 1);
    pack_flag(packing, &message->dog.computer);
    pack_text(packing, message->dog.name, NAME_CAPACITY);
}

static void pack_round(Packing *packing, Message *message) {
    pack_round_number(packing, &message->round.round);
    pack_step(packing, &message->round.start_step);
    pack_number(packing, &message->round.own_dog, 0, MAX_DOGS - 1);
}

static void pack_won(Packing *packing, Message *message) {
    pack_step(packing, &message->won.steps);
    pack_step(packing, &message->won.best_steps);
    pack_step(packing, &message->won.next_step);
}

static void pack_snapshot(Packing *packing, Message *message) {
    pack_round_number(packing, &message->snapshot.round);
    pack_step(packing, &message->snapshot.step);
    pack_bytes(packing, &message->snapshot.coded, MAX_DATAGRAM);
}

static const struct {
    Side sender;
    Channel channel;
    void (*pack)(Packing *packing, Message *message);
} messages[MESSAGE_TYPES] = {
    [MESSAGE_GOODBYE] = {SIDE_SERVER, CHANNEL_CONTROL, pack_goodbye},
    [MESSAGE_STATUS_QUERY] = {SIDE_PLAYER, CHANNEL_BARE, pack_status_query},
    [MESSAGE_STATUS] = {SIDE_SERVER, CHANNEL_BARE, pack_status},
    [MESSAGE_HELLO] = {SIDE_PLAYER, CHANNEL_CONTROL, pack_hello},
    [MESSAGE_CHALLENGE] = {SIDE_SERVER, CHANNEL_CONTROL, pack_challenge},
    [MESSAGE_JOIN] = {SIDE_PLAYER, CHANNEL_CONTROL, pack_join},
    [MESSAGE_VIEW] = {SIDE_PLAYER, CHANNEL_CONTROL, pack_view},
    [MESSAGE_INPUT] = {SIDE_PLAYER, CHANNEL_STREAM, pack_input},
    [MESSAGE_LEVEL] = {SIDE_SERVER, CHANNEL_CONTROL, pack_level},
    [MESSAGE_DOG] = {SIDE_SERVER, CHANNEL_CONTROL, pack_dog},
    [MESSAGE_ROUND] = {SIDE_SERVER, CHANNEL_CONTROL, pack_round},
    [MESSAGE_WON] = {SIDE_SERVER, CHANNEL_CONTROL, pack_won},
    [MESSAGE_SNAPSHOT] = {SIDE_SERVER, CHANNEL_STREAM, pack_snapshot},
};

Channel message_channel(MessageType type) {
    return messages[type].channel;
}

size_t message_write(const Message *message, uint8_t *out) {
    Packing packing = packing_writer(out);
    Message copy = *message;
    int32_t type = (int32_t)message->type;
    pack_number(&packing, &type, 0, MESSAGE_TYPES - 1);
    messages[type].pack(&packing, &copy);
    return packing.at;
}

bool message_read(Bytes bytes, Side sender, Channel channel, Message *message) {
    Packing packing = packing_reader(bytes);
    int32_t type = 0;
    pack_number(&packing, &type, 0, MESSAGE_TYPES - 1);
    *message = (Message){.type = (MessageType)type};
    messages[type].pack(&packing, message);
    return packing_complete(&packing) && messages[type].sender == sender &&
           messages[type].channel == channel;
}
