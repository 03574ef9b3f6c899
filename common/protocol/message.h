// Everything that a game and a server say to each other. docs/protocol.md gives it in words.
#pragma once

#include "base/micros.h"
#include "protocol/identity.h"
#include "protocol/packing.h"
#include "snapshot/snapshot.h"

enum {
    PROTOCOL_VERSION = 1,
    MAX_STEP = INT32_MAX / TICKS_PER_STEP - 1024, // so that ticks near it can be counted too
    ROUND_WRAP = 128,                             // round numbers count modulo this
    VERSION_CAPACITY = 24,
    REASON_CAPACITY = 256,
    MAX_PACKED_LEVEL = 320 << 10,
};

#define STEP_TIME (SECOND / STEPS_PER_SECOND)

typedef enum { SIDE_PLAYER, SIDE_SERVER } Side;

typedef enum {
    CHANNEL_CONTROL, // reliable and in order
    CHANNEL_STREAM,  // neither
    CHANNEL_COUNT,
    CHANNEL_BARE = CHANNEL_COUNT, // a datagram outside any connection
} Channel;

// The first three keep their numbers and layouts in every version.
typedef enum {
    MESSAGE_GOODBYE,
    MESSAGE_STATUS_QUERY,
    MESSAGE_STATUS,
    MESSAGE_HELLO,
    MESSAGE_CHALLENGE,
    MESSAGE_JOIN,
    MESSAGE_VIEW,
    MESSAGE_INPUT,
    MESSAGE_LEVEL,
    MESSAGE_DOG,
    MESSAGE_ROUND,
    MESSAGE_WON,
    MESSAGE_SNAPSHOT,
    MESSAGE_TYPES,
} MessageType;

typedef struct {
    char reason[REASON_CAPACITY];
} GoodbyeMessage;

typedef struct {
    uint8_t padding[64]; // so that the answer is the smaller
} StatusQueryMessage;

typedef struct {
    char version[VERSION_CAPACITY];
    int32_t protocol;
    int32_t players, rooms;
} StatusMessage;

typedef struct {
    uint8_t session_key[PUBLIC_KEY_SIZE];
} HelloMessage;

// A lasting key, and its signature of this connection's handshake.
typedef struct {
    uint8_t identity[PUBLIC_KEY_SIZE];
    uint8_t signature[SIGNATURE_SIZE];
} Proof;

typedef struct {
    uint8_t session_key[PUBLIC_KEY_SIZE];
    Proof proof;
} ChallengeMessage;

typedef struct {
    Proof proof;
    char name[NAME_CAPACITY];
} JoinMessage;

typedef struct {
    int32_t width;
} ViewMessage;

typedef struct {
    int32_t round;
    Receipt receipt;
    int32_t queueing; // milliseconds that snapshots are waiting on the way
    int32_t first_step;
    Bytes runs; // see input_runs.h
} InputMessage;

typedef struct {
    Bytes packed; // see level_packing.h
} LevelMessage;

typedef struct {
    int32_t dog;
    bool computer;
    char name[NAME_CAPACITY];
} DogMessage;

typedef struct {
    int32_t round;
    int32_t start_step; // when the countdown ends
    int32_t own_dog;
} RoundMessage;

typedef struct {
    int32_t steps;      // that the round took
    int32_t best_steps; // before this round, or 0
    int32_t next_step;  // when the next countdown begins
} WonMessage;

typedef struct {
    int32_t round;
    int32_t step;
    Bytes coded; // see snapshot/
} SnapshotMessage;

typedef struct {
    MessageType type;
    union {
        GoodbyeMessage goodbye;
        StatusQueryMessage status_query;
        StatusMessage status;
        HelloMessage hello;
        ChallengeMessage challenge;
        JoinMessage join;
        ViewMessage view;
        InputMessage input;
        LevelMessage level;
        DogMessage dog;
        RoundMessage round;
        WonMessage won;
        SnapshotMessage snapshot;
    };
} Message;

Channel message_channel(MessageType type);

// Returns the size. With `out` NULL it only measures.
size_t message_write(const Message *message, uint8_t *out);

// False unless the bytes are exactly one message that `sender` may send on this channel.
// The message's Bytes point into them.
bool message_read(Bytes bytes, Side sender, Channel channel, Message *message);
