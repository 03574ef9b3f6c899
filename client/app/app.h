// The game's loop: events in, then the visit and the top screen, then a picture out.
#pragma once

#include "app/display.h"
#include "app/speaker.h"
#include "screens/shell.h"

typedef struct {
    Display display;
    Speaker speaker;
    Shell shell;
    Form form;                        // the top screen's, as it was last laid out
    Micros now;                       // of the latest frame
    Micros drawn_at, cpu_when_drawn;  // as the latest picture was begun
    Micros attended_at;               // when the player last did anything
    void (*background)(Shell *shell); // the last screen's own, or NULL
    Micros background_at;             // when that changed
} App;

// With the title screen open. `folder` holds the player's settings and records.
App *app_create(const char *folder, const Profile *profile, SoloSettings solo, Problem *problem);
void app_destroy(App *app);

// One turn of the loop, which takes at least a frame's time. False once the player has quit.
bool app_turn(App *app);
