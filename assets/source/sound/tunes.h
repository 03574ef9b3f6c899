// The music, the fanfares and the cues. All are in G major, so any two can sound together.
#pragma once

#include "score.h"

extern const Score menu_tune, field_tune;
extern const Score win_tune, record_tune, lost_tune;
extern const Score chime_cue, move_cue, choose_cue, back_cue, count_cue, go_cue, chat_cue;
extern const Score here_cue, order_cue, bell_cue, daze_cue, taken_cue;
