#include "protocol/link.h"

#include <sodium.h>

enum { COUNTER_SIZE = 2 };

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];
} Nonce;

static Nonce nonce_of(Channel channel, uint64_t counter) {
    Nonce nonce = {{[8] = (uint8_t)channel}};
    for (int32_t i = 0; i < 8; i++) {
        nonce.bytes[i] = (uint8_t)(counter >> (8 * i));
    }
    return nonce;
}

static void seal(Link *link, Channel channel, uint8_t *packet, size_t size) {
    const Nonce nonce = nonce_of(channel, link->sent[channel]++);
    packet[0] = nonce.bytes[0];
    packet[1] = nonce.bytes[1];
    uint8_t *body = packet + COUNTER_SIZE;
    crypto_aead_chacha20poly1305_ietf_encrypt(body, NULL, body, size, NULL, 0, NULL, nonce.bytes,
                                              link->send_key);
}

static bool unseal(Link *link, Channel channel, ENetPacket *packet, Bytes *plain) {
    if (packet->dataLength < LINK_OVERHEAD) {
        return false;
    }
    const uint64_t least = link->received[channel];
    const uint64_t low_bits = packet->data[0] | (uint64_t)packet->data[1] << 8;
    const uint64_t counter = least + (uint16_t)(low_bits - least);
    const Nonce nonce = nonce_of(channel, counter);
    uint8_t *body = packet->data + COUNTER_SIZE;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(body, NULL, NULL, body,
                                                  packet->dataLength - COUNTER_SIZE, NULL, 0,
                                                  nonce.bytes, link->receive_key) != 0) {
        return false;
    }
    link->received[channel] = counter + 1;
    *plain = (Bytes){body, packet->dataLength - LINK_OVERHEAD};
    return true;
}

static size_t backlog_of(const ENetPacket *packet) {
    return sizeof(ENetOutgoingCommand) + sizeof *packet + packet->dataLength;
}

static void leave_backlog(ENetPacket *packet) {
    ((Link *)packet->userData)->backlog -= backlog_of(packet);
}

static void join_backlog(Link *link, ENetPacket *packet) {
    link->backlog += backlog_of(packet);
    packet->userData = link;
    packet->freeCallback = leave_backlog;
}

// ENet holds what it sends to the same limit as what it takes, and a server takes very little.
static void queue_packet(ENetPeer *peer, Channel channel, ENetPacket *packet) {
    const size_t limit = peer->host->maximumPacketSize;
    peer->host->maximumPacketSize = packet->dataLength;
    if (enet_peer_send(peer, (enet_uint8)channel, packet) != 0) {
        enet_packet_destroy(packet);
    }
    peer->host->maximumPacketSize = limit;
}

static void write_packet(Link *link, const Message *message, uint8_t *packet) {
    const size_t size = message_write(message, link->sealed ? packet + COUNTER_SIZE : packet);
    if (link->sealed) {
        seal(link, message_channel(message->type), packet, size);
    }
}

void link_send(Link *link, const Message *message) {
    const Channel channel = message_channel(message->type);
    const size_t size = message_write(message, NULL) + (link->sealed ? LINK_OVERHEAD : 0);
    if (link->side == SIDE_SERVER && channel == CHANNEL_STREAM) {
        write_packet(link, message, outbox_add(link->outbox, link->peer, size));
        return;
    }
    ENetPacket *packet = enet_packet_create(
        NULL, size,
        channel == CHANNEL_CONTROL ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    write_packet(link, message, packet->data);
    if (link->side == SIDE_SERVER) {
        join_backlog(link, packet);
    }
    queue_packet(link->peer, channel, packet);
}

bool link_receive(Link *link, const ENetEvent *event, Message *message) {
    const Channel channel = (Channel)event->channelID;
    const Side sender = link->side == SIDE_SERVER ? SIDE_PLAYER : SIDE_SERVER;
    Bytes plain = packet_bytes(event->packet);
    return channel < CHANNEL_COUNT &&
           (!link->sealed || unseal(link, channel, event->packet, &plain)) &&
           message_read(plain, sender, channel, message);
}
