#include "recording.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"

typedef struct {
    Director *director;
    Moment moment;
    Scene scene;
    SceneSheep *sheep;
    Recording recording;
    int32_t recorded;
    SDL_sem *finished;
} Studio;

static void play_frame(Studio *studio) {
    Moment *moment = &studio->moment;
    studio->scene = (Scene){.phase = PHASE_HERDING, .sheep = studio->sheep};
    moment->scene = &studio->scene;
    moment->seconds = (double)studio->recorded / MIX_RATE;
    studio->director(moment);
    audio_update(moment->audio, moment->scene, studio->recorded * SECOND / MIX_RATE);
    moment->frame++;
}

// The game is played from inside the mixer's callback, so no thread can get ahead of another.
static void take_buffer(void *context, Uint8 *stream, int bytes) {
    Studio *studio = context;
    const int32_t wanted = studio->recording.length - studio->recorded;
    if (wanted == 0) {
        return;
    }
    const int32_t count = min32(bytes / (int32_t)sizeof(StereoFrame), wanted);
    SDL_memcpy(studio->recording.frames + studio->recorded, stream,
               (size_t)count * sizeof(StereoFrame));
    studio->recorded += count;
    play_frame(studio);
    if (count == wanted) {
        SDL_SemPost(studio->finished);
    }
}

Recording record(double seconds, Director *director, const void *context) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    FILE *unread = tmpfile(); // newer SDLs will not write to /dev/null
    char path[32];
    SDL_snprintf(path, sizeof path, "/dev/fd/%d", fileno(unread));
    setenv("SDL_DISKAUDIOFILE", path, 1);
    setenv("SDL_DISKAUDIODELAY", "0", 1);
    const int32_t length = (int32_t)(seconds * MIX_RATE);
    Studio studio = {.director = director,
                     .moment = {.audio = audio_create(), .context = context},
                     .sheep = allocate(MAX_SHEEP, sizeof(SceneSheep)),
                     .recording = {length, allocate((size_t)length, sizeof(StereoFrame))},
                     .finished = SDL_CreateSemaphore(0)};
    assert_true(Mix_QuerySpec(NULL, NULL, NULL));
    Mix_SetPostMix(take_buffer, &studio);
    SDL_SemWait(studio.finished);
    Mix_SetPostMix(NULL, NULL);
    audio_destroy(studio.moment.audio);
    fclose(unread);
    SDL_DestroySemaphore(studio.finished);
    free(studio.sheep);
    return studio.recording;
}

Recording record_difference(double seconds, Director *director, Director *background,
                            const void *context) {
    const Recording with = record(seconds, director, context);
    const Recording without = record(seconds, background, context);
    for (int32_t i = 0; i < with.length; i++) {
        with.frames[i].left -= without.frames[i].left;
        with.frames[i].right -= without.frames[i].right;
    }
    free(without.frames);
    return with;
}

void add_event(Scene *scene, SceneEventKind kind, int32_t who, float across) {
    scene->events[scene->event_count++] =
        (SceneEvent){.kind = kind, .who = who, .position = {across, 0}};
}

Recording excerpt(Recording recording, double from, double to) {
    const int32_t first = (int32_t)(from * MIX_RATE);
    const int32_t end = (int32_t)(to * MIX_RATE);
    assert_true(first < end && end <= recording.length);
    return (Recording){end - first, recording.frames + first};
}

Levels levels_of(Recording recording) {
    Levels levels = {0};
    double left = 0;
    double right = 0;
    for (int32_t i = 0; i < recording.length; i++) {
        const StereoFrame *frame = &recording.frames[i];
        left += frame->left * frame->left / (double)recording.length;
        right += frame->right * frame->right / (double)recording.length;
        levels.peak = fmax(levels.peak, fmaxf(fabsf(frame->left), fabsf(frame->right)));
        if (i >= 2) {
            const float bend = frame->left - 2 * frame[-1].left + frame[-2].left;
            levels.sharpest_bend = fmax(levels.sharpest_bend, fabsf(bend));
        }
    }
    levels.left = 10 * log10(left);
    levels.right = 10 * log10(right);
    levels.both = 10 * log10((left + right) / 2);
    return levels;
}
