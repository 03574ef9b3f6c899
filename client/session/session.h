// One stay on a server, the game's own or another, from looking it up to leaving. While frames
// stall, a second thread keeps the connections going. Call all of this from one thread.
#pragma once

#include "session/destination.h"
#include "session/home_server.h"
#include "session/seat.h"

typedef struct {
    Identity identity;
    char name[NAME_CAPACITY];
    int32_t coat;
    int32_t copy; // of the game, among those running on this computer
} Profile;

// How things stand for one frame. What it points to lasts until the next update.
typedef struct {
    NetplayState state;
    const char *problem; // once ended; or while rejoining, if the server said why
    Ending ending;
    Fingerprint fingerprint; // the server's, once it has answered
    LinkQuality link;
    const Company *company;
    bool leads; // someone at this window leads the room
    SeatStatus seats[MAX_SEATS];
    Problem guest_problem; // why a guest's seat has just fallen free, or empty
    Micros now;
} SessionStatus;

typedef struct Session Session;

// Neither waits on the network, and one that cannot start has ended by its first update. The first
// takes over the server.
Session *session_at_home(const Profile *profile, HomeServer *home, const char *password);
Session *session_join(const Profile *profile, const Destination *destination);

// With `hold`, the server keeps the dogs for a minute.
void session_leave(Session *session, bool hold);

// Call it once a frame. `pausing` is the wish of everyone at this window: the round stops once all
// who have a dog want it to.
SessionStatus session_update(Session *session, bool pausing);

// Brings another player into the room, in the first free seat from `least` on, and returns it.
// NOBODY if that cannot be done.
int32_t session_add_guest(Session *session, int32_t least, Problem *problem);
void session_remove_guest(Session *session, int32_t seat);

void session_steer(Session *session, int32_t seat, Steer steer);
void session_set_view_width(Session *session, int32_t seat, int32_t width);

// What only a leader may ask goes through whichever seat leads. False while the link is down.
bool session_ask(Session *session, int32_t seat, Ask ask, int32_t number, const char *text);
