// A session as the players at this window see, hear and feel it. It outlasts the screens that come
// and go over it.
#pragma once

#include "audio/audio.h"
#include "hud/hud.h"
#include "hud/prompter.h"
#include "input/input.h"
#include "session/session.h"
#include "ui/form.h"

typedef struct {
    int32_t partners; // computer dogs
    bool seeded;
    int64_t seed;
} SoloSettings;

static inline int32_t solo_most_partners(const Level *level) {
    return rules_max_dogs(level->rules) - 1;
}

typedef enum { VISIT_SOLO, VISIT_HOSTED, VISIT_JOINED } VisitKind;

// Each has a screen that lies under any others of the visit.
typedef enum { ACT_ARRIVING, ACT_LOBBY, ACT_ROUND, ACT_RESULTS } Act;

typedef struct {
    VisitKind kind;
    Session *session;
    Destination destination; // its invite is the one to pass on
    SessionStatus status;
    FieldView *views[MAX_SEATS];
    Source sources[MAX_SEATS]; // each guest's device; for seat 0, the last of the rest to be used
    Hud hud;
    Talk talk;
    Prompter prompters[MAX_SEATS];
    Micros seated_at[MAX_SEATS]; // when each came to have a dog in a round; 0 if they have none
    Scene scenes[MAX_SEATS];     // what the status points to: the session's, as each should see it
    TextField draft;             // of a line of chat, which a new round must not lose
    int32_t typist;              // the seat that has the chat open, or NOBODY
    Act act;
    Micros playing_at; // the latest moment at which no round was over
    Micros copied_at;  // the invite
    int32_t count;     // the countdown's number when it was last sounded
    Cue cue;           // what the latest update calls for, or CUE_KINDS
    uint32_t round;
    bool waiting;      // a solo round's clock, for someone's first move
    bool pausing;      // the menu is open over a round
    Micros stirred_at; // by a player or by the round
    Micros field_time; // which stands still when the field does
    bool moving;       // the picture may have changed since the update before
    bool drifting;     // likewise, but only in ways that are in no hurry
} Visit;

// Takes over the session, and shares the art of another view.
Visit *visit_create(VisitKind kind, Session *session, const FieldView *beside);

// Leaves the server, which with `hold` keeps the dogs for a minute. Safe on NULL.
void visit_destroy(Visit *visit, bool hold);

// `pads` is NULL for no rumble.
void visit_update(Visit *visit, const Pads *pads);

// Brings in another player, on a device of their own. They get the first free seat from `least` on.
void visit_seat_guest(Visit *visit, int32_t least, Source source);

// The controls to name to the player in a seat.
Scheme visit_scheme(const Visit *visit, int32_t seat);

// The seat of the player who is using this device.
int32_t visit_seat_of(const Visit *visit, Source source);

// The seat of a member of the room, or NOBODY for one who is not at this window.
int32_t visit_seat_in_slot(const Visit *visit, int32_t slot);

// While one player chats, those with gamepads of their own play on.
bool visit_plays_through_chat(const Visit *visit, int32_t seat, Source source);

// Of all that is held down, but for theirs.
void visit_let_go(const Visit *visit);

// For seat 0.
void visit_ask(const Visit *visit, Ask ask, int32_t number);

void visit_copy_invite(Visit *visit);

// What to write on a button that does that.
const char *visit_copy_words(const Visit *visit, Device device);

// panes.c. Only while there is a scene. The HUD keeps clear of the form's widgets.
void visit_draw_field(Visit *visit, const Canvas *canvas, bool calm);
void visit_draw_hud(Visit *visit, const Form *form, HudFacts facts);
