// Every shipped effect, as the mixer decodes it.
#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

#include "audio/sounds.h"
#include "base/files.h"
#include "recording.h"
#include "support/check.h"

static double loudest_moment(Recording sound) {
    const int32_t window = MIX_RATE * 15 / 100;
    double loudest = -INFINITY;
    for (int32_t start = 0; start + window <= sound.length; start += window / 10) {
        loudest = fmax(loudest, levels_of((Recording){window, sound.frames + start}).both);
    }
    return loudest;
}

static void check_file(const char *name) {
    Mix_Chunk *chunk = Mix_LoadWAV(os_shipped_path(name).text);
    assert_non_null(chunk);
    const Recording sound = {(int32_t)(chunk->alen / sizeof(StereoFrame)), (void *)chunk->abuf};
    const double peak = levels_of(sound).peak;
    const double first = levels_of((Recording){1, sound.frames}).peak;
    const double last = levels_of((Recording){1, sound.frames + sound.length - 1}).peak;
    const double loudness = loudest_moment(sound);
    Mix_FreeChunk(chunk);
    if (peak > 0.9 || first > 0.01 || last > 0.001 || fabs(loudness + 17.5) > 1.5) {
        fail_msg("%s: peak %g, first sample %g, last %g, %g dB", name, peak, first, last, loudness);
    }
}

static void effects_are_equally_loud_and_neither_clip_nor_click(void **state) {
    (void)state;
    assert_int_equal(Mix_OpenAudioDevice(MIX_RATE, AUDIO_F32SYS, 2, MIX_BUFFER_FRAMES, NULL, 0), 0);
    for (const SoundSpec *spec = sound_specs; spec < sound_specs + SOUND_COUNT; spec++) {
        assert_in_range(spec->takes, 1, MAX_TAKES);
        for (int32_t take = 1; take <= spec->takes; take++) {
            check_file(path_format("sounds/%s%d.ogg", spec->name, take).text);
        }
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_are_equally_loud_and_neither_clip_nor_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
