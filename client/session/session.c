#include "session/session.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"
#include "base/text.h"
#include "session/lookup.h"

// The keeper steps in when the connections have gone this long without an update.
enum { STALL = 25 * MILLISECOND };

struct Session {
    Profile profile;
    Destination destination;
    Address server;
    HomeServer *home;
    Lookup *lookup; // with neither this nor a connection, the session has failed to start
    Problem problem;
    Company company; // a copy, which the keeper cannot change in the middle of a frame
    SDL_Thread *keeper;
    SDL_sem *leaving;

    SDL_mutex *lock; // for all that follows, which the keeper shares
    Seat seats[MAX_SEATS];
    Micros updated_at;
};

#define FOR_EACH_TAKEN(seat, session)                                                              \
    for (Seat * (seat) = (session)->seats; (seat) < (session)->seats + MAX_SEATS; (seat)++)        \
        if ((seat)->netplay != NULL)

static void update_connections(Session *session) {
    session->updated_at = os_now();
    FOR_EACH_TAKEN(seat, session) {
        netplay_update(seat->netplay, session->updated_at);
    }
}

static int keep_connections(void *context) {
    Session *session = context;
    Micros wait = STALL;
    while (SDL_SemWaitTimeout(session->leaving, (Uint32)(wait / MILLISECOND) + 1) != 0) {
        SDL_LockMutex(session->lock);
        if (os_now() - session->updated_at >= STALL) {
            update_connections(session);
        }
        wait = max64(session->updated_at + STALL - os_now(), 0);
        SDL_UnlockMutex(session->lock);
    }
    return 0;
}

static bool take_seat(Session *session, int32_t seat, Problem *problem) {
    const Destination *destination = &session->destination;
    NetplaySettings settings = {
        .server = session->server,
        .identity = session->profile.identity,
        .name = session->profile.name,
        .copy = session->profile.copy,
        .seat = seat,
        .coat = session->profile.coat + seat,
        .password = destination->password,
        .fingerprint = destination->invite.fingerprint,
        .wish = {(int32_t)destination->wish, .style = ROOM_LOBBY, .listed = destination->listed}};
    TEXT_COPY(settings.wish.code, destination->invite.room);
    return seat_take(&session->seats[seat], settings, problem);
}

static void connect_to_server(Session *session) {
    if (!take_seat(session, 0, &session->problem)) {
        return;
    }
    session->keeper = SDL_CreateThread(keep_connections, "keeper", session);
    if (session->keeper == NULL) {
        problem_set(&session->problem, "cannot start the connection's thread: %s", SDL_GetError());
        seat_vacate(&session->seats[0], false);
    }
}

static Session *create(const Profile *profile) {
    Session *session = allocate(1, sizeof *session);
    session->profile = *profile;
    session->leaving = SDL_CreateSemaphore(0);
    session->lock = SDL_CreateMutex();
    return session;
}

Session *session_at_home(const Profile *profile, HomeServer *home, const char *password) {
    Session *session = create(profile);
    session->home = home;
    session->server = home_server_address(home);
    TEXT_COPY(session->destination.password, password);
    connect_to_server(session);
    return session;
}

Session *session_join(const Profile *profile, const Destination *destination) {
    Session *session = create(profile);
    session->destination = *destination;
    session->lookup = lookup_start(destination->invite.place, &session->problem);
    return session;
}

void session_leave(Session *session, bool hold) {
    SDL_SemPost(session->leaving);
    SDL_WaitThread(session->keeper, NULL);
    // The server goes first, so that friends hear that the game is closed and not that its host
    // left.
    home_server_stop(session->home);
    FOR_EACH_TAKEN(seat, session) {
        seat_vacate(seat, hold);
    }
    lookup_abandon(session->lookup);
    SDL_DestroyMutex(session->lock);
    SDL_DestroySemaphore(session->leaving);
    free(session);
}

static void follow_lookup(Session *session) {
    const LookupState state = lookup_poll(session->lookup, &session->server, &session->problem);
    if (state == LOOKUP_FOUND) {
        connect_to_server(session);
    }
    if (state != LOOKUP_WAITING) {
        lookup_abandon(session->lookup);
        session->lookup = NULL;
    }
}

static Seat *leading_seat(Session *session) {
    FOR_EACH_TAKEN(seat, session) {
        if (company_self(netplay_company(seat->netplay))->leader) {
            return seat;
        }
    }
    return NULL;
}

static void report_connection(Session *session, SessionStatus *status) {
    const Netplay *netplay = session->seats[0].netplay;
    status->state = netplay_state(netplay);
    status->ending = netplay_ending(netplay);
    status->fingerprint = netplay_fingerprint(netplay);
    status->link = netplay_quality(netplay);
    status->leads = leading_seat(session) != NULL;
    problem_set(&session->problem, "%s", netplay_problem(netplay));
    session->company = *netplay_company(netplay);
    if (status->state == NETPLAY_PLAYING) {
        // Guests follow into the very same room, on the very same server.
        session->destination.wish = WISH_ROOM;
        session->destination.invite.fingerprint = status->fingerprint;
        TEXT_COPY(session->destination.invite.room, session->company.room.code);
    }
}

static void report_seats(Session *session, bool pausing, SessionStatus *status) {
    FOR_EACH_TAKEN(seat, session) {
        if (seat != session->seats && netplay_state(seat->netplay) == NETPLAY_ENDED) {
            problem_set(&status->guest_problem, "%s", netplay_problem(seat->netplay));
            seat_vacate(seat, false);
        } else {
            seat_wish_pause(seat, pausing, status->now);
            status->seats[seat - session->seats] = seat_look(seat, status->now);
        }
    }
}

SessionStatus session_update(Session *session, bool pausing) {
    if (session->lookup != NULL) {
        follow_lookup(session);
    }
    SessionStatus status = {.problem = session->problem.text, .company = &session->company};
    if (session->keeper == NULL) {
        status.state = session->lookup != NULL ? NETPLAY_CONNECTING : NETPLAY_ENDED;
        return status;
    }
    SDL_LockMutex(session->lock);
    update_connections(session);
    status.now = session->updated_at;
    report_connection(session, &status);
    report_seats(session, pausing, &status);
    SDL_UnlockMutex(session->lock);
    return status;
}

int32_t session_add_guest(Session *session, int32_t least, Problem *problem) {
    SDL_LockMutex(session->lock);
    int32_t seat = least;
    while (seat < MAX_SEATS && session->seats[seat].netplay != NULL) {
        seat++;
    }
    const bool seated = seat < MAX_SEATS
                            ? take_seat(session, seat, problem)
                            : FAIL(problem, "One window has room for %d players.", MAX_SEATS);
    SDL_UnlockMutex(session->lock);
    return seated ? seat : NOBODY;
}

void session_remove_guest(Session *session, int32_t seat) {
    SDL_LockMutex(session->lock);
    seat_vacate(&session->seats[seat], false);
    SDL_UnlockMutex(session->lock);
}

void session_steer(Session *session, int32_t seat, Steer steer) {
    SDL_LockMutex(session->lock);
    steering_apply(&session->seats[seat].steering, steer);
    SDL_UnlockMutex(session->lock);
}

void session_set_view_width(Session *session, int32_t seat, int32_t width) {
    SDL_LockMutex(session->lock);
    netplay_set_view_width(session->seats[seat].netplay, width);
    SDL_UnlockMutex(session->lock);
}

bool session_ask(Session *session, int32_t seat, Ask ask, int32_t number, const char *text) {
    SDL_LockMutex(session->lock);
    const Seat *asker = ask >= ASK_LEVELS ? leading_seat(session) : &session->seats[seat];
    const bool sent =
        asker != NULL && asker->netplay != NULL && netplay_ask(asker->netplay, ask, number, text);
    SDL_UnlockMutex(session->lock);
    return sent;
}
