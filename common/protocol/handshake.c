#include "protocol/handshake.h"

#include <sodium.h>
#include <string.h>

typedef struct {
    uint8_t side; // so that one end's signature cannot stand for the other's
    uint8_t transcript[32];
} Statement;

static Statement statement_by(const Handshake *handshake, Side side) {
    Statement statement = {.side = (uint8_t)side};
    memcpy(statement.transcript, handshake->transcript, sizeof statement.transcript);
    return statement;
}

static void write_transcript(Handshake *handshake, const uint8_t *player_key,
                             const uint8_t *server_key, const uint8_t *server_identity) {
    static const uint8_t label[] = {'S', 'h', 'e', 'e', 'p', 'd', 'o', 'g', PROTOCOL_VERSION};
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, sizeof handshake->transcript);
    crypto_generichash_update(&hash, label, sizeof label);
    crypto_generichash_update(&hash, player_key, PUBLIC_KEY_SIZE);
    crypto_generichash_update(&hash, server_key, PUBLIC_KEY_SIZE);
    crypto_generichash_update(&hash, server_identity, PUBLIC_KEY_SIZE);
    crypto_generichash_final(&hash, handshake->transcript, sizeof handshake->transcript);
}

Proof handshake_prove(const Handshake *handshake, Side side, const Identity *identity) {
    const Statement statement = statement_by(handshake, side);
    Proof proof;
    memcpy(proof.identity, identity->public_key, PUBLIC_KEY_SIZE);
    crypto_sign_detached(proof.signature, NULL, (const uint8_t *)&statement, sizeof statement,
                         identity->secret_key);
    return proof;
}

bool handshake_verify(const Handshake *handshake, Side side, const Proof *proof) {
    const Statement statement = statement_by(handshake, side);
    return crypto_sign_verify_detached(proof->signature, (const uint8_t *)&statement,
                                       sizeof statement, proof->identity) == 0;
}

// The session's secret is of no more use once the link has its keys.
static bool make_keys(Handshake *handshake, Link *link, const uint8_t *their_key) {
    const int result = (link->side == SIDE_SERVER ? crypto_kx_server_session_keys
                                                  : crypto_kx_client_session_keys)(
        link->receive_key, link->send_key, handshake->public_key, handshake->secret_key, their_key);
    sodium_memzero(handshake->secret_key, sizeof handshake->secret_key);
    return result == 0;
}

void handshake_send_hello(Handshake *handshake, Link *link) {
    crypto_kx_keypair(handshake->public_key, handshake->secret_key);
    Message message = {.type = MESSAGE_HELLO};
    memcpy(message.hello.session_key, handshake->public_key, PUBLIC_KEY_SIZE);
    link_send(link, &message);
}

bool handshake_answer_hello(Handshake *handshake, Link *link, const HelloMessage *hello,
                            const Identity *identity) {
    crypto_kx_keypair(handshake->public_key, handshake->secret_key);
    if (!make_keys(handshake, link, hello->session_key)) {
        return false;
    }
    write_transcript(handshake, hello->session_key, handshake->public_key, identity->public_key);
    Message message = {.type = MESSAGE_CHALLENGE,
                       .challenge.proof = handshake_prove(handshake, SIDE_SERVER, identity)};
    memcpy(message.challenge.session_key, handshake->public_key, PUBLIC_KEY_SIZE);
    link_send(link, &message);
    link->sealed = true;
    return true;
}

bool handshake_take_challenge(Handshake *handshake, Link *link, const ChallengeMessage *challenge) {
    write_transcript(handshake, handshake->public_key, challenge->session_key,
                     challenge->proof.identity);
    link->sealed = handshake_verify(handshake, SIDE_SERVER, &challenge->proof) &&
                   make_keys(handshake, link, challenge->session_key);
    return link->sealed;
}
