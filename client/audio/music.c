#include "audio/music.h"

#include <SDL_mixer.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"

enum { FADE_IN_MILLISECONDS = 600, FADE_OUT_MILLISECONDS = 500 };

struct Music {
    Mix_Music *tunes[TUNE_NONE];
    Tune playing;
};

Music *music_create(Problem *problem) {
    static const char *const files[TUNE_NONE] = {
        [TUNE_MENU] = "music/menu.ogg", [TUNE_FIELD] = "music/field.ogg"};
    Music *music = allocate(1, sizeof *music);
    music->playing = TUNE_NONE;
    for (Tune tune = 0; tune < TUNE_NONE; tune++) {
        const Path path = os_shipped_path(files[tune]);
        music->tunes[tune] = Mix_LoadMUS(path.text);
        if (music->tunes[tune] == NULL) {
            problem_set(problem, "cannot load %s: %s", path.text, Mix_GetError());
            music_destroy(music);
            return NULL;
        }
    }
    return music;
}

void music_destroy(Music *music) {
    if (music == NULL) {
        return;
    }
    Mix_HaltMusic(); // or freeing a tune would wait for its fade
    for (Tune tune = 0; tune < TUNE_NONE; tune++) {
        Mix_FreeMusic(music->tunes[tune]);
    }
    free(music);
}

void music_update(Music *music, Tune wanted) {
    if (wanted == music->playing) {
        return;
    }
    if (music->playing != TUNE_NONE) {
        Mix_FadeOutMusic(FADE_OUT_MILLISECONDS);
        music->playing = TUNE_NONE;
    } else if (!Mix_PlayingMusic()) {
        Mix_FadeInMusic(music->tunes[wanted], -1, FADE_IN_MILLISECONDS);
        music->playing = wanted;
    }
}
