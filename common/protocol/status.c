#include "protocol/status.h"

#include "base/os.h"
#include "protocol/transport.h"

enum { TRIES = 5, READS_A_WAKE = 64 };
#define TRY_INTERVAL (400 * MILLISECOND)

bool report_no_answer(Address server, Problem *problem) {
    return FAIL(problem,
                "No answer from %s. Check the address, that the server is running, and that its "
                "firewall and router let UDP port %u through.",
                address_text(server).text, server.port);
}

static bool read_answer(ENetHost *host, StatusMessage *status) {
    bool answered = false;
    ENetEvent event;
    for (int32_t allowance = READS_A_WAKE; !answered && transport_poll(host, &event, &allowance);) {
        Message message;
        answered = event.channelID == CHANNEL_BARE &&
                   message_read(packet_bytes(event.packet), SIDE_SERVER, CHANNEL_BARE, &message);
        if (answered) {
            *status = message.status;
        }
        enet_packet_destroy(event.packet);
    }
    return answered;
}

bool status_ask(Address server, StatusMessage *status, Problem *problem) {
    ENetHost *host = transport_open(server, problem);
    if (host == NULL) {
        return false;
    }
    bool answered = false;
    for (int32_t tries = 0; tries < TRIES && !answered; tries++) {
        transport_send_bare(host, server, &(Message){.type = MESSAGE_STATUS_QUERY});
        os_wait(host->socket, -1, TRY_INTERVAL);
        answered = read_answer(host, status);
    }
    transport_close(host);
    return answered || report_no_answer(server, problem);
}
