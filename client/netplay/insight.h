// What a connection knows, for those who draw it or play by it. All of it changes in
// netplay_update.
#pragma once

#include "netplay/netplay.h"
#include "netplay/prediction.h"

const Match *netplay_match(const Netplay *netplay);
const Prediction *netplay_prediction(const Netplay *netplay);

// On the server's scale: the moment that the player's dog has reached, and that the rest is shown
// at.
Micros netplay_input_time(const Netplay *netplay, Micros now);
Micros netplay_picture_time(const Netplay *netplay, Micros now);

// When netplay_update will next have inputs to send.
Micros netplay_next_send(const Netplay *netplay, Micros now);

// How many snapshots have been applied.
int64_t netplay_snapshots(const Netplay *netplay);
