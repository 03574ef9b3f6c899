// One stay on a server, the game's own or another, from looking it up to leaving. While frames
// stall, a second thread keeps the connection going. Call all of this from one thread.
#pragma once

#include "input/intent.h"
#include "netplay/netplay.h"
#include "netplay/scene.h"
#include "session/solo_server.h"

typedef struct {
    Identity identity;
    char name[NAME_CAPACITY];
} Profile;

// How things stand for one frame. What it points to lasts until the next update.
typedef struct {
    NetplayState state;
    const Scene *scene;  // NULL unless playing
    const char *problem; // once ended
    LinkQuality link;
    Micros now; // the game's time, which stands still while it is paused
} SessionStatus;

typedef struct Session Session;

// Neither waits on the network. One that cannot start has ended by its first update.
Session *session_play_solo(const Profile *profile, const Level *level, SoloSettings settings);
Session *session_join(const Profile *profile, const char *address);

void session_leave(Session *session);

// Call it once a frame.
SessionStatus session_update(Session *session);

void session_steer(Session *session, Steer steer);
void session_set_view_width(Session *session, int32_t width);

// Only a solo game pauses. Any other carries on.
bool session_can_pause(const Session *session);
void session_pause(Session *session, bool paused);
