// A session as the player sees, hears and feels it. It outlasts the screens that come and go over
// it.
#pragma once

#include "audio/audio.h"
#include "hud/hud.h"
#include "session/session.h"

typedef struct {
    Session *session;
    SessionStatus status;
    FieldView *view;
    Hud hud;
    int32_t count; // the countdown's number when it was last sounded
    bool moving;   // its time has gone on since the update before
} Visit;

// Takes over the session, even if it fails.
Visit *visit_create(Session *session, SDL_Renderer *renderer, Problem *problem);

// Leaves the server. Safe on NULL.
void visit_destroy(Visit *visit);

void visit_update(Visit *visit, Audio *audio, const Input *input);

// Only while there is a scene.
void visit_draw_field(Visit *visit);
