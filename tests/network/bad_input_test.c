// What the server does with clients that break the rules, and what a player is told when refused.
#include <stdlib.h>

#include "base/os.h"
#include "protocol/input_runs.h"
#include "support/check.h"
#include "support/rogue.h"

static void send_up_inputs(Rogue *rogue, int32_t first_step) {
    DogInput inputs[MAX_SENT_TICKS];
    for (int32_t i = 0; i < MAX_SENT_TICKS; i++) {
        inputs[i] = (DogInput){FACING_UP * HEADINGS / 4, .effort = FULL_EFFORT};
    }
    uint8_t runs[MAX_RUN_BYTES];
    const InputMessage input = {.stream = 1,
                                .receipt = {MAX_STEP, UINT64_MAX},
                                .first_step = first_step,
                                .runs = {runs, input_runs_write(inputs, MAX_SENT_TICKS, runs)}};
    link_send(&rogue->connection.link, &(Message){MESSAGE_INPUT, .input = input});
}

static void sending_more_moves_a_dog_no_faster(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION);
    rogue_join(rig, &rogue, SIDE_PLAYER);
    while (rig_room(rig)->round.world.tick < TICKS_PER_SECOND) {
        for (int32_t ahead = 0; ahead < 200; ahead += MAX_SENT_STEPS) {
            send_up_inputs(&rogue, rig_room(rig)->step + ahead);
        }
        send_up_inputs(&rogue, MAX_STEP);
        rogue_run(rig, &rogue, 5 * MILLISECOND);
    }
    assert_int_equal(rig_room(rig)->round.frame.dogs[0].y, 142 - STEPS_PER_SECOND);
    rogue_release(&rogue);
    rig_destroy(rig);
}

static void messages_out_of_turn_are_dropped(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION);
    send_up_inputs(&rogue, 0);
    link_send(&rogue.connection.link, &(Message){.type = MESSAGE_HELLO});
    link_send(&rogue.connection.link, &(Message){MESSAGE_OUTCOME, .outcome.won = true});
    rogue_run(rig, &rogue, 200 * MILLISECOND);
    assert_int_equal(rogue.snapshots, 0);

    rogue_join(rig, &rogue, SIDE_PLAYER);
    rogue_join(rig, &rogue, SIDE_PLAYER);
    assert_true(rogue.snapshots > 0);
    assert_int_equal(rig_room(rig)->round.world.present, 1);
    rogue_release(&rogue);
    rig_destroy(rig);
}

static void a_false_proof_gets_no_dog(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION);
    rogue_join(rig, &rogue, SIDE_SERVER);
    assert_int_equal(rogue.snapshots, 0);
    rogue_release(&rogue);
    rig_destroy(rig);
}

static void a_sealed_packet_opens_once_and_only_as_it_was_sent(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION);
    rogue_join(rig, &rogue, SIDE_PLAYER);
    rig_run(rig, STEP_TIME);
    ENetEvent event;
    assert_true(transport_poll(rogue.connection.host, &event, &(int32_t){100}));
    for (int32_t attempt = 0; attempt < 3; attempt++) {
        ENetEvent copy = event;
        copy.packet = enet_packet_create(event.packet->data, event.packet->dataLength, 0);
        copy.packet->data[3] ^= attempt == 0;
        Message message;
        assert_int_equal(link_receive(&rogue.connection.link, &copy, &message), attempt == 1);
        enet_packet_destroy(copy.packet);
    }
    enet_packet_destroy(event.packet);
    rogue_release(&rogue);
    rig_destroy(rig);
}

static void junk_does_not_disturb_a_player(void **state) {
    (void)state;
    Rig *rig = rig_create("paddock", 6, NULL);
    Seat *seat = rig_join(rig, HOME_LINK);
    rig_run(rig, SECOND);
    Random random = random_seeded(1);
    uint8_t junk[5000];
    for (int32_t i = 0; i < 1000; i++) {
        const size_t size = i % 50 == 0 ? sizeof junk : (size_t)random_below(&random, 200);
        for (size_t at = 0; at < size; at++) {
            junk[at] = (uint8_t)(random_below(&random, INT32_MAX) >> 20);
        }
        relay_inject(&seat->relay, i % 2 == 0 ? UP : DOWN, (Bytes){junk, size});
        rig_run(rig, 4 * MILLISECOND);
    }
    assert_int_equal(netplay_state(seat->netplay), NETPLAY_PLAYING);
    assert_true(seat->checked >= 90);
    assert_int_equal(seat->disagreements, 0);
    rig_destroy(rig);
}

static void the_server_takes_no_fragments(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION);
    ENetPeer *peer = rogue.connection.link.peer;
    const uint8_t zeros[MAX_DATAGRAM + 100] = {0};
    enet_peer_send(peer, CHANNEL_CONTROL,
                   enet_packet_create(zeros, 100, ENET_PACKET_FLAG_RELIABLE));
    rogue_run(rig, &rogue, 200 * MILLISECOND);
    assert_int_equal(peer->reliableDataInTransit, 0);
    enet_peer_send(peer, CHANNEL_CONTROL,
                   enet_packet_create(zeros, sizeof zeros, ENET_PACKET_FLAG_RELIABLE));
    rogue_run(rig, &rogue, 200 * MILLISECOND);
    assert_int_equal(peer->reliableDataInTransit, sizeof zeros);
    rogue_release(&rogue);
    rig_destroy(rig);
}

// The first piece of a packet of 4,000 bytes, as if from the server.
static void send_fragment(const ENetPeer *from, enet_uint32 pieces) {
    const enet_uint16 next = from->channels[CHANNEL_CONTROL].outgoingReliableSequenceNumber + 1;
    enet_uint16 header = ENET_HOST_TO_NET_16(
        (enet_uint16)(from->outgoingPeerID | from->outgoingSessionID
                                                 << ENET_PROTOCOL_HEADER_SESSION_SHIFT));
    ENetProtocolSendFragment fragment = {
        {ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, CHANNEL_CONTROL, ENET_HOST_TO_NET_16(next)},
        .startSequenceNumber = ENET_HOST_TO_NET_16(next),
        .dataLength = ENET_HOST_TO_NET_16(sizeof header),
        .fragmentCount = ENET_HOST_TO_NET_32(pieces),
        .totalLength = ENET_HOST_TO_NET_32(4000)};
    const ENetBuffer two_bytes = {.data = &header, .dataLength = sizeof header};
    const ENetBuffer parts[] = {
        two_bytes, {.data = &fragment, .dataLength = sizeof fragment}, two_bytes};
    enet_socket_send(from->host->socket, &from->address, parts, 3);
}

static void a_game_takes_no_packet_in_more_pieces_than_it_needs(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION);
    rogue_join(rig, &rogue, SIDE_PLAYER);
    const ENetPeer *server_end = rig_room(rig)->roster.members[0].player->link.peer;
    send_fragment(server_end, 2000);
    rogue_run(rig, &rogue, 20 * MILLISECOND);
    assert_int_equal(rogue.connection.link.peer->totalWaitingData, 0);
    send_fragment(server_end, 4);
    rogue_run(rig, &rogue, 20 * MILLISECOND);
    assert_int_equal(rogue.connection.link.peer->totalWaitingData, 4000);
    rogue_release(&rogue);
    rig_destroy(rig);
}

static void a_stranger_cannot_use_up_a_players_allowance_of_packets(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    rig_enter(rig, (NetplaySettings){0});
    const Player *player = rig_room(rig)->roster.members[0].player;
    Problem problem;
    ENetHost *stranger = transport_open(server_address(rig->server), &problem);
    Outbox *outbox = outbox_create(stranger);
    ENetPeer posing = {.outgoingPeerID = player->link.peer->incomingPeerID,
                       .outgoingSessionID = player->link.peer->incomingSessionID,
                       .address = player->link.peer->host->address};
    const uint64_t before = player->link.received[CHANNEL_STREAM];
    const enet_uint32 datagrams = player->link.peer->host->totalReceivedPackets;
    for (int32_t step = 0; step < 20; step++) {
        for (int32_t i = 0; i < MAX_DATAGRAMS_A_CALL + 10; i++) {
            memset(outbox_add(outbox, &posing, 30), 0, 30);
        }
        outbox_flush(outbox);
        rig_run(rig, STEP_TIME);
    }
    assert_true(player->link.peer->host->totalReceivedPackets - datagrams >
                20 * (MAX_DATAGRAMS_A_CALL + 10));
    assert_true(player->link.received[CHANNEL_STREAM] - before >= 19);
    assert_true(player->packet_bucket < rig->now + SECOND / 2);
    free(outbox);
    transport_close(stranger);
    rig_destroy(rig);
}

static void another_protocol_is_told_which_side_is_older(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    Rogue rogue;
    rogue_connect(rig, &rogue, PROTOCOL_VERSION + 1);
    assert_contains(rogue.goodbye.reason, "Sheepdog " SHEEPDOG_VERSION);
    assert_contains(rogue.goodbye.reason, "The server is older");
    rogue_release(&rogue);
    rogue_connect(rig, &rogue, PROTOCOL_VERSION - 1);
    assert_contains(rogue.goodbye.reason, "Your game is older");
    rogue_release(&rogue);
    rig_destroy(rig);
}

static void one_player_in_all(ServerSettings *settings, Level *level) {
    (void)level;
    settings->max_players = 1;
}

static void one_player_an_address(ServerSettings *settings, Level *level) {
    (void)level;
    settings->max_per_address = 1;
}

static void expect_second_refused(void (*adjust)(ServerSettings *, Level *), const char *reason) {
    Rig *rig = rig_create("classic", 6, adjust);
    assert_true(rig_run_until_playing(rig, rig_join(rig, HOME_LINK), SECOND));
    const Seat *second = rig_join(rig, HOME_LINK);
    assert_false(rig_run_until_playing(rig, second, SECOND));
    assert_contains(netplay_problem(second->netplay), reason);
    rig_destroy(rig);
}

static void a_server_at_its_limits_says_so(void **state) {
    (void)state;
    expect_second_refused(one_player_in_all, "full");
    expect_second_refused(one_player_an_address, "--max-per-address");
}

static void silence_names_the_address_and_the_port(void **state) {
    (void)state;
    Rig *rig = rig_create("classic", 6, NULL);
    const Seat *seat = rig_join(rig, (Conditions){.loss = 100});
    assert_false(rig_run_until_playing(rig, seat, 10 * SECOND));
    assert_contains(netplay_problem(seat->netplay),
                    address_text(address_from_enet(seat->relay.own)).text);
    assert_contains(netplay_problem(seat->netplay), "firewall");
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sending_more_moves_a_dog_no_faster),
        cmocka_unit_test(messages_out_of_turn_are_dropped),
        cmocka_unit_test(a_false_proof_gets_no_dog),
        cmocka_unit_test(a_sealed_packet_opens_once_and_only_as_it_was_sent),
        cmocka_unit_test(junk_does_not_disturb_a_player),
        cmocka_unit_test(the_server_takes_no_fragments),
        cmocka_unit_test(a_stranger_cannot_use_up_a_players_allowance_of_packets),
        cmocka_unit_test(a_game_takes_no_packet_in_more_pieces_than_it_needs),
        cmocka_unit_test(another_protocol_is_told_which_side_is_older),
        cmocka_unit_test(a_server_at_its_limits_says_so),
        cmocka_unit_test(silence_names_the_address_and_the_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
