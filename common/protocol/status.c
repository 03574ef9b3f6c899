#include "protocol/status.h"

#include "base/os.h"
#include "protocol/transport.h"

enum { READS_AN_UPDATE = 256 };
#define ASK_INTERVAL (500 * MILLISECOND)
#define ANSWER_LIMIT (2 * SECOND)

bool report_no_answer(Address server, Problem *problem) {
    return FAIL(problem,
                "No answer from %s. Check the address, that the server is running, and that its "
                "firewall and router let UDP port %u through.",
                address_text(server).text, server.port);
}

bool search_open(Search *search, Address target, Problem *problem) {
    *search =
        (Search){.host = transport_open(target, problem), .target = target, .asked = INT64_MIN};
    return search->host != NULL;
}

void search_close(Search *search) {
    transport_close(search->host);
    *search = (Search){0};
}

static void note_answer(Search *search, Address from, const StatusMessage *status, Micros now) {
    int32_t at = 0;
    while (at < search->count && (search->found[at].address.host != from.host ||
                                  search->found[at].address.port != from.port)) {
        at++;
    }
    if (at < MAX_FOUND_SERVERS) {
        search->found[at] = (FoundServer){from, *status};
        search->heard[at] = now;
        search->count = max32(search->count, at + 1);
    }
}

void search_update(Search *search, Micros now) {
    if (search->asked <= now - ASK_INTERVAL) {
        transport_send_bare(search->host, search->target, &(Message){.type = MESSAGE_STATUS_QUERY});
        search->asked = now;
    }
    ENetEvent event;
    for (int32_t allowance = READS_AN_UPDATE; transport_poll(search->host, &event, &allowance);) {
        Message message;
        if (event.channelID == CHANNEL_BARE &&
            message_read(packet_bytes(event.packet), SIDE_SERVER, CHANNEL_BARE, &message)) {
            note_answer(search, address_from_enet(search->host->receivedAddress), &message.status,
                        now);
        }
        enet_packet_destroy(event.packet);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < search->count; i++) {
        search->found[kept] = search->found[i];
        search->heard[kept] = search->heard[i];
        kept += now - search->heard[i] < ANSWER_LIMIT;
    }
    search->count = kept;
}

bool status_ask(Address server, StatusMessage *status, Problem *problem) {
    Search search;
    if (!search_open(&search, server, problem)) {
        return false;
    }
    search_update(&search, os_now());
    for (const Micros end = os_now() + ANSWER_LIMIT; search.count == 0 && os_now() < end;) {
        os_wait((int[]){search.host->socket}, 1, ASK_INTERVAL);
        search_update(&search, os_now());
    }
    const bool answered = search.count > 0;
    *status = search.found[0].status;
    search_close(&search);
    return answered || report_no_answer(server, problem);
}
