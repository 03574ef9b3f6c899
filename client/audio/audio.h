// Everything that the player hears. With no sound card it says so once and stays silent.
#pragma once

#include "netplay/scene.h"

typedef enum { CUE_MOVE, CUE_CHOOSE, CUE_BACK, CUE_COUNT_DOWN, CUE_GO, CUE_CHAT, CUE_KINDS } Cue;

typedef struct Audio Audio;

// Never fails. Starts and stops SDL's audio subsystem itself.
Audio *audio_create(void);
void audio_destroy(Audio *audio);

// Call it once a frame: sounds the scene's events as the player's dog hears them, over the field's
// ambience and tune. With a NULL scene it plays the menu's tune instead.
void audio_update(Audio *audio, const Scene *scene, Micros now);

void audio_cue(Audio *audio, Cue cue);

// Each from 0 (off) to 100, where they start. The wind and birds count as effects.
void audio_set_volumes(Audio *audio, int32_t music_percent, int32_t effects_percent);
