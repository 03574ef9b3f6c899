// Everything that a game and a server say to each other. docs/protocol.md gives it in words.
#pragma once

#include "base/micros.h"
#include "protocol/gathering.h"
#include "protocol/identity.h"
#include "protocol/packing.h"
#include "protocol/round_clock.h"
#include "snapshot/snapshot.h"

enum {
    PROTOCOL_VERSION = 2,
    STREAM_WRAP = 128, // streams are numbered modulo this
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
    MESSAGE_REQUEST,
    MESSAGE_INPUT,
    MESSAGE_SNAPSHOT,
    MESSAGE_ROOM,
    MESSAGE_MEMBER,
    MESSAGE_LEVEL,
    MESSAGE_ROUND,
    MESSAGE_CLOCK,
    MESSAGE_OUTCOME,
    MESSAGE_VERDICT,
    MESSAGE_CHAT,
    MESSAGE_MARK,
    MESSAGE_LEVEL_LISTING,
    MESSAGE_ROOM_LISTING,
    MESSAGE_TYPES,
} MessageType;

// Why a connection ended, as far as a game acts on it.
typedef enum {
    ENDING_OTHER,
    ENDING_RESTART,     // try again: the server is stopping, or is making this address wait
    ENDING_PASSWORD,    // one is needed, or that one was wrong
    ENDING_BROWSED,     // the list of rooms is complete
    ENDING_SILENCE,     // never sent: the other end stopped answering
    ENDING_KEY_CHANGED, // never sent: the server's key is not the one that was expected
} Ending;

// What a player gives ENet's disconnect. With any other, their dog is held.
enum { DISCONNECT_LEAVING = 1 };

typedef struct {
    char reason[REASON_CAPACITY];
    int32_t ending;
} GoodbyeMessage;

typedef struct {
    uint8_t padding[128]; // so that the answer is the smaller
} StatusQueryMessage;

typedef struct {
    char version[VERSION_CAPACITY];
    int32_t protocol;
    int32_t players, rooms;
    bool locked; // with a password
    char name[NAME_CAPACITY];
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
    int32_t copy, seat; // which running copy of the game with that key, and which player at it
    char name[NAME_CAPACITY];
    int32_t coat; // wished for
    char password[PASSWORD_CAPACITY];
    RoomWish wish;
} JoinMessage;

typedef struct {
    int32_t stream;
    Receipt receipt;
    int32_t queueing; // milliseconds that snapshots are waiting on the way
    int32_t first_step;
    Bytes runs; // see input_runs.h
} InputMessage;

typedef struct {
    int32_t stream;
    int32_t step;
    Bytes coded; // see snapshot/
} SnapshotMessage;

typedef struct {
    char code[ROOM_CODE_CAPACITY]; // empty for the default room
    bool listed, led;
    int32_t own_slot;
} RoomMessage;

typedef struct {
    char name[LEVEL_NAME_CAPACITY];
    Bytes packed; // see level_packing.h
} LevelMessage;

// Begins a new stream of snapshots: for a new round, or when the player's dog changes.
typedef struct {
    int32_t stream;
    int32_t dog;
    bool watching; // the dog is another's
    RoundClock clock;
} RoundMessage;

typedef struct {
    bool won;
    int32_t steps;     // that the round took
    int32_t next_step; // when the next countdown begins, or NEVER
    Deeds deeds[MAX_DOGS];
} OutcomeMessage;

// Follows a win, once its time is safely stored or cannot be.
typedef struct {
    bool counted;       // not on a chosen seed, nor on a server that keeps no records
    int32_t best_steps; // before this round, or 0
    bool record;
} VerdictMessage;

typedef struct {
    int32_t dog;
    Vec place;
    bool order; // a computer dog has been sent there
} MarkMessage;

typedef struct {
    int32_t index, count; // a list begins again with index 0
    LevelListing level;
} LevelListingMessage;

typedef struct {
    MessageType type;
    union {
        GoodbyeMessage goodbye;
        StatusQueryMessage status_query;
        StatusMessage status;
        HelloMessage hello;
        ChallengeMessage challenge;
        JoinMessage join;
        RequestMessage request;
        InputMessage input;
        SnapshotMessage snapshot;
        RoomMessage room;
        MemberInfo member;
        LevelMessage level;
        RoundMessage round;
        RoundClock clock;
        OutcomeMessage outcome;
        VerdictMessage verdict;
        ChatLine chat;
        MarkMessage mark;
        LevelListingMessage level_listing;
        RoomListing room_listing;
    };
} Message;

Channel message_channel(MessageType type);

// Returns the size. With `out` NULL it only measures.
size_t message_write(const Message *message, uint8_t *out);

// False unless the bytes are exactly one message that `sender` may send on this channel.
// The message's Bytes point into them.
bool message_read(Bytes bytes, Side sender, Channel channel, Message *message);
