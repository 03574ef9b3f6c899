#include "protocol/message.h"

#include "protocol/input_runs.h"
#include "protocol/transport.h"

static void pack_step(Packing *packing, int32_t *step) {
    pack_number(packing, step, 0, MAX_STEP);
}

static void pack_count(Packing *packing, int32_t *count) {
    pack_number(packing, count, 0, INT32_MAX);
}

static void pack_stream(Packing *packing, int32_t *stream) {
    pack_number(packing, stream, 0, STREAM_WRAP - 1);
}

static void pack_round_clock(Packing *packing, RoundClock *clock) {
    pack_step(packing, &clock->origin);
    pack_number(packing, &clock->from, clock->origin, MAX_STEP);
    pack_step(packing, &clock->until);
}

static void pack_proof(Packing *packing, Proof *proof) {
    pack_array(packing, proof->identity, PUBLIC_KEY_SIZE);
    pack_array(packing, proof->signature, SIGNATURE_SIZE);
}

static void pack_goodbye(Packing *packing, Message *message) {
    pack_text(packing, message->goodbye.reason, REASON_CAPACITY);
    pack_count(packing, &message->goodbye.ending);
}

static void pack_status_query(Packing *packing, Message *message) {
    pack_array(packing, message->status_query.padding, sizeof message->status_query.padding);
}

static void pack_status(Packing *packing, Message *message) {
    pack_text(packing, message->status.version, VERSION_CAPACITY);
    pack_count(packing, &message->status.protocol);
    pack_count(packing, &message->status.players);
    pack_count(packing, &message->status.rooms);
    pack_flag(packing, &message->status.locked);
    pack_text(packing, message->status.name, NAME_CAPACITY);
}

static void pack_hello(Packing *packing, Message *message) {
    pack_array(packing, message->hello.session_key, PUBLIC_KEY_SIZE);
}

static void pack_challenge(Packing *packing, Message *message) {
    pack_array(packing, message->challenge.session_key, PUBLIC_KEY_SIZE);
    pack_proof(packing, &message->challenge.proof);
}

static void pack_join(Packing *packing, Message *message) {
    JoinMessage *join = &message->join;
    pack_proof(packing, &join->proof);
    pack_count(packing, &join->copy);
    pack_count(packing, &join->seat);
    pack_text(packing, join->name, NAME_CAPACITY);
    pack_number(packing, &join->coat, 0, COATS - 1);
    pack_text(packing, join->password, PASSWORD_CAPACITY);
    pack_number(packing, &join->wish.kind, 0, WISH_KINDS - 1);
    pack_text(packing, join->wish.code, ROOM_CODE_CAPACITY);
    pack_number(packing, &join->wish.style, 0, ROOM_STYLES - 1);
    pack_flag(packing, &join->wish.listed);
    pack_text(packing, join->wish.level, LEVEL_NAME_CAPACITY);
}

static void pack_request(Packing *packing, Message *message) {
    pack_number(packing, &message->request.ask, 0, ASK_KINDS - 1);
    pack_count(packing, &message->request.number);
    pack_text(packing, message->request.text, CHAT_CAPACITY);
}

static void pack_input(Packing *packing, Message *message) {
    pack_stream(packing, &message->input.stream);
    pack_step(packing, &message->input.receipt.step);
    pack_bits(packing, &message->input.receipt.missed);
    pack_count(packing, &message->input.queueing);
    pack_step(packing, &message->input.first_step);
    pack_bytes(packing, &message->input.runs, MAX_RUN_BYTES);
}

static void pack_snapshot(Packing *packing, Message *message) {
    pack_stream(packing, &message->snapshot.stream);
    pack_step(packing, &message->snapshot.step);
    pack_bytes(packing, &message->snapshot.coded, MAX_DATAGRAM);
}

static void pack_room(Packing *packing, Message *message) {
    pack_text(packing, message->room.code, ROOM_CODE_CAPACITY);
    pack_flag(packing, &message->room.listed);
    pack_flag(packing, &message->room.led);
    pack_number(packing, &message->room.own_slot, 0, MAX_MEMBERS - 1);
}

static void pack_member(Packing *packing, Message *message) {
    MemberInfo *member = &message->member;
    pack_number(packing, &member->slot, 0, MAX_MEMBERS - 1);
    pack_flag(packing, &member->present);
    pack_text(packing, member->name, NAME_CAPACITY);
    pack_number(packing, &member->coat, 0, COATS - 1);
    pack_number(packing, &member->dog, NO_DOG, MAX_DOGS - 1);
    pack_flag(packing, &member->computer);
    pack_flag(packing, &member->leader);
    pack_flag(packing, &member->ready);
    pack_flag(packing, &member->away);
    pack_flag(packing, &member->pausing);
    pack_count(packing, &member->ping);
    pack_bits(packing, &member->tag);
}

static void pack_level(Packing *packing, Message *message) {
    pack_text(packing, message->level.name, LEVEL_NAME_CAPACITY);
    pack_bytes(packing, &message->level.packed, MAX_PACKED_LEVEL);
}

static void pack_round(Packing *packing, Message *message) {
    pack_stream(packing, &message->round.stream);
    pack_number(packing, &message->round.dog, 0, MAX_DOGS - 1);
    pack_flag(packing, &message->round.watching);
    pack_round_clock(packing, &message->round.clock);
}

static void pack_clock(Packing *packing, Message *message) {
    pack_round_clock(packing, &message->clock);
}

static void pack_outcome(Packing *packing, Message *message) {
    OutcomeMessage *outcome = &message->outcome;
    pack_flag(packing, &outcome->won);
    pack_step(packing, &outcome->steps);
    pack_step(packing, &outcome->next_step);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        pack_count(packing, &outcome->deeds[k].penned);
        pack_count(packing, &outcome->deeds[k].barks);
        pack_count(packing, &outcome->deeds[k].tiles_run);
    }
}

static void pack_verdict(Packing *packing, Message *message) {
    pack_flag(packing, &message->verdict.counted);
    pack_step(packing, &message->verdict.best_steps);
    pack_flag(packing, &message->verdict.record);
}

static void pack_chat(Packing *packing, Message *message) {
    pack_number(packing, &message->chat.slot, NOBODY, MAX_MEMBERS - 1);
    pack_bits(packing, &message->chat.tag);
    pack_text(packing, message->chat.name, NAME_CAPACITY);
    pack_text(packing, message->chat.text, CHAT_CAPACITY);
}

static void pack_mark(Packing *packing, Message *message) {
    pack_number(packing, &message->mark.dog, 0, MAX_DOGS - 1);
    pack_number(packing, &message->mark.place.x, 0, MAX_PIXEL);
    pack_number(packing, &message->mark.place.y, 0, MAX_PIXEL);
    pack_flag(packing, &message->mark.order);
}

static void pack_level_listing(Packing *packing, Message *message) {
    LevelListingMessage *listing = &message->level_listing;
    pack_number(packing, &listing->index, 0, MAX_LISTED_LEVELS - 1);
    pack_number(packing, &listing->count, listing->index + 1, MAX_LISTED_LEVELS);
    pack_text(packing, listing->level.name, LEVEL_NAME_CAPACITY);
    pack_text(packing, listing->level.title, TITLE_CAPACITY);
    pack_number(packing, &listing->level.rules, 0, RULES_COUNT - 1);
    pack_count(packing, &listing->level.sheep);
    pack_count(packing, &listing->level.dogs);
}

static void pack_room_listing(Packing *packing, Message *message) {
    pack_text(packing, message->room_listing.code, ROOM_CODE_CAPACITY);
    pack_text(packing, message->room_listing.title, TITLE_CAPACITY);
    pack_text(packing, message->room_listing.leader, NAME_CAPACITY);
    pack_count(packing, &message->room_listing.people);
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
    [MESSAGE_REQUEST] = {SIDE_PLAYER, CHANNEL_CONTROL, pack_request},
    [MESSAGE_INPUT] = {SIDE_PLAYER, CHANNEL_STREAM, pack_input},
    [MESSAGE_SNAPSHOT] = {SIDE_SERVER, CHANNEL_STREAM, pack_snapshot},
    [MESSAGE_ROOM] = {SIDE_SERVER, CHANNEL_CONTROL, pack_room},
    [MESSAGE_MEMBER] = {SIDE_SERVER, CHANNEL_CONTROL, pack_member},
    [MESSAGE_LEVEL] = {SIDE_SERVER, CHANNEL_CONTROL, pack_level},
    [MESSAGE_ROUND] = {SIDE_SERVER, CHANNEL_CONTROL, pack_round},
    [MESSAGE_CLOCK] = {SIDE_SERVER, CHANNEL_CONTROL, pack_clock},
    [MESSAGE_OUTCOME] = {SIDE_SERVER, CHANNEL_CONTROL, pack_outcome},
    [MESSAGE_VERDICT] = {SIDE_SERVER, CHANNEL_CONTROL, pack_verdict},
    [MESSAGE_CHAT] = {SIDE_SERVER, CHANNEL_CONTROL, pack_chat},
    [MESSAGE_MARK] = {SIDE_SERVER, CHANNEL_CONTROL, pack_mark},
    [MESSAGE_LEVEL_LISTING] = {SIDE_SERVER, CHANNEL_CONTROL, pack_level_listing},
    [MESSAGE_ROOM_LISTING] = {SIDE_SERVER, CHANNEL_CONTROL, pack_room_listing},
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
