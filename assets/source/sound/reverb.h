// The space round a sound.
#pragma once

#include "track.h"

// Adds echoes that fall by 60 dB in `seconds`. The track must leave them room.
void reverberate(Track *track, double seconds, double amount);
