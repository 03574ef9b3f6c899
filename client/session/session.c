#include "session/session.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"
#include "input/steering.h"
#include "netplay/stage.h"
#include "session/lookup.h"

// The keeper steps in when the connection has gone this long without an update.
enum { STALL = 25 * MILLISECOND };

struct Session {
    Profile profile;
    GameClock clock;
    SoloServer *solo;
    Lookup *lookup; // with neither this nor a connection, the session has failed to start
    Problem problem;
    Stage *stage;
    SDL_Thread *keeper;
    SDL_sem *leaving;

    SDL_mutex *lock; // for all that follows, which the keeper shares
    Netplay *netplay;
    Micros updated_at; // on the real clock
    Steering steering;
    Rules rules;
};

static DogInput sample_controls(void *context, int32_t round_tick) {
    (void)round_tick;
    Session *session = context;
    return steering_sample(&session->steering, session->rules);
}

static Micros update_connection(Session *session) {
    const Micros now = game_clock_now(&session->clock);
    netplay_update(session->netplay, now);
    session->updated_at = os_now();
    return now;
}

static int keep_connection(void *context) {
    Session *session = context;
    Micros wait = STALL;
    while (SDL_SemWaitTimeout(session->leaving, (Uint32)(wait / MILLISECOND) + 1) != 0) {
        SDL_LockMutex(session->lock);
        if (os_now() - session->updated_at >= STALL) {
            update_connection(session);
        }
        wait = max64(session->updated_at + STALL - os_now(), 0);
        SDL_UnlockMutex(session->lock);
    }
    return 0;
}

static void connect_to(Session *session, Address server) {
    const NetplaySettings settings = {.server = server,
                                      .identity = session->profile.identity,
                                      .name = session->profile.name,
                                      .controls = sample_controls,
                                      .context = session};
    session->netplay =
        netplay_create(&settings, game_clock_now(&session->clock), &session->problem);
    if (session->netplay == NULL) {
        return;
    }
    session->keeper = SDL_CreateThread(keep_connection, "keeper", session);
    if (session->keeper == NULL) {
        problem_set(&session->problem, "cannot start the connection's thread: %s", SDL_GetError());
        netplay_destroy(session->netplay);
        session->netplay = NULL;
    }
}

static Session *create(const Profile *profile) {
    Session *session = allocate(1, sizeof *session);
    session->profile = *profile;
    session->stage = stage_create();
    session->leaving = SDL_CreateSemaphore(0);
    session->lock = SDL_CreateMutex();
    return session;
}

Session *session_play_solo(const Profile *profile, const Level *level, SoloSettings settings) {
    Session *session = create(profile);
    session->solo = solo_server_start(level, settings, &session->clock, &session->problem);
    if (session->solo != NULL) {
        connect_to(session, solo_server_address(session->solo));
    }
    return session;
}

Session *session_join(const Profile *profile, const char *address) {
    Session *session = create(profile);
    session->lookup = lookup_start(address, &session->problem);
    return session;
}

void session_leave(Session *session) {
    SDL_SemPost(session->leaving);
    SDL_WaitThread(session->keeper, NULL);
    netplay_destroy(session->netplay);
    solo_server_stop(session->solo);
    lookup_abandon(session->lookup);
    stage_destroy(session->stage);
    SDL_DestroyMutex(session->lock);
    SDL_DestroySemaphore(session->leaving);
    free(session);
}

static void follow_lookup(Session *session) {
    Address server;
    const LookupState state = lookup_poll(session->lookup, &server, &session->problem);
    if (state == LOOKUP_FOUND) {
        connect_to(session, server);
    }
    if (state != LOOKUP_WAITING) {
        lookup_abandon(session->lookup);
        session->lookup = NULL;
    }
}

SessionStatus session_update(Session *session) {
    if (session->lookup != NULL) {
        follow_lookup(session);
    }
    SessionStatus status = {.problem = session->problem.text};
    if (session->netplay == NULL) {
        status.state = session->lookup != NULL ? NETPLAY_CONNECTING : NETPLAY_ENDED;
        return status;
    }
    SDL_LockMutex(session->lock);
    status.now = update_connection(session);
    status.state = netplay_state(session->netplay);
    status.link = netplay_quality(session->netplay);
    if (status.state == NETPLAY_PLAYING) {
        const Scene *scene = stage_update(session->stage, session->netplay, status.now);
        status.scene =
            scene->level.ground != NULL ? scene : NULL; // it may have come between rounds
        session->rules = scene->level.rules;
    } else if (status.state == NETPLAY_ENDED) {
        problem_set(&session->problem, "%s", netplay_problem(session->netplay));
    }
    SDL_UnlockMutex(session->lock);
    return status;
}

void session_steer(Session *session, Steer steer) {
    SDL_LockMutex(session->lock);
    steering_apply(&session->steering, steer);
    SDL_UnlockMutex(session->lock);
}

void session_set_view_width(Session *session, int32_t width) {
    SDL_LockMutex(session->lock);
    if (session->netplay != NULL) {
        netplay_set_view_width(session->netplay, width);
    }
    SDL_UnlockMutex(session->lock);
}

bool session_can_pause(const Session *session) {
    return session->solo != NULL;
}

void session_pause(Session *session, bool paused) {
    game_clock_stop(&session->clock, paused && session_can_pause(session));
}
