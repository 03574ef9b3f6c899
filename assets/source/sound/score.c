#include "score.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "dsp.h"
#include "reverb.h"

enum { CHORD_NOTES = 6, MAX_BARS = 64 };

typedef struct {
    const char *name;
    const char *notes[CHORD_NOTES];
} Chord;

static const Chord chords[] = {
    {"G", {"G2", "D3", "G3", "B3", "D4", "G4"}},    {"Am", {"A2", "E3", "A3", "C4", "E4", "A4"}},
    {"Bm", {"B2", "F#3", "B3", "D4", "F#4", "B4"}}, {"C", {"C3", "G2", "G3", "C4", "E4", "G4"}},
    {"D", {"D3", "A2", "A3", "D4", "F#4", "A4"}},   {"Em", {"E2", "B2", "G3", "B3", "E4", "G4"}},
};

typedef struct {
    int32_t bar_count;
    const Chord *bars[MAX_BARS];
} Harmony;

typedef struct {
    char text[16];
} Word;

// False at the end of the text.
static bool next_word(const char **cursor, Word *word) {
    int used = 0;
    const bool found = sscanf(*cursor, "%15s%n", word->text, &used) == 1;
    *cursor += used;
    return found;
}

static bool read_harmony(const char *text, Harmony *harmony, Problem *problem) {
    for (Word word; next_word(&text, &word);) {
        size_t i = 0;
        while (i < COUNT_OF(chords) && strcmp(chords[i].name, word.text) != 0) {
            i++;
        }
        if (i == COUNT_OF(chords)) {
            return FAIL(problem, "there is no chord \"%s\"", word.text);
        }
        if (harmony->bar_count == MAX_BARS) {
            return FAIL(problem, "there are more than %d bars", MAX_BARS);
        }
        harmony->bars[harmony->bar_count++] = &chords[i];
    }
    return true;
}

// 0 if it is no note.
static double hertz_of(const char *name, const Chord *chord) {
    if (name[0] >= '1' && name[0] < '1' + CHORD_NOTES && name[1] == '\0') {
        name = chord->notes[name[0] - '1'];
    }
    if (name[0] < 'A' || name[0] > 'G') {
        return 0;
    }
    static const int32_t above_a[] = {0, 2, -9, -7, -5, -4, -2};
    const int32_t sharps = name[1] == '#';
    const char *octave = name + 1 + sharps;
    if (!isdigit((unsigned char)octave[0]) || octave[1] != '\0') {
        return 0;
    }
    return 440 * exp2(octave[0] - '4' + (above_a[name[0] - 'A'] + sharps) / 12.0);
}

// Cuts ":3" off a word.
static int32_t take_beats(Word *word) {
    char *colon = strchr(word->text, ':');
    if (colon == NULL) {
        return 1;
    }
    *colon = '\0';
    return (int32_t)strtol(colon + 1, NULL, 10);
}

// As a person would play it: leaning on the first beat, and never twice the same.
static Note phrase(const Score *score, const Part *part, int32_t bar, int32_t beat,
                   Random *random) {
    const double stress = beat == 0 ? 1 : 0.82;
    // Vorbis is least exact near an attack, so one right on a loop's seam would click.
    const double lateness = score->loops ? 0.06 + 0.006 * noise(random) : 0;
    return (Note){.start = (bar * score->beats_to_a_bar + beat) * score->beat + lateness,
                  .gain = part->gain * stress * (1 + 0.1 * noise(random)),
                  .side = part->side};
}

// Plays the part once through from `*bar`, or until the piece ends.
static bool play_through(const Score *score, const Part *part, const Harmony *harmony, int32_t *bar,
                         Track *track, Random *random, Problem *problem) {
    const char *cursor = part->notes;
    int32_t filled = 0;
    Word word = {""};
    while (*bar < harmony->bar_count && next_word(&cursor, &word)) {
        if (strcmp(word.text, "|") == 0) {
            if (filled != score->beats_to_a_bar) {
                return FAIL(problem, "it has %d beats, not %d", filled, score->beats_to_a_bar);
            }
            filled = 0;
            ++*bar;
            continue;
        }
        const int32_t beats = take_beats(&word);
        Note note = phrase(score, part, *bar, filled, random);
        note.seconds = beats * score->beat;
        note.hertz = hertz_of(word.text, harmony->bars[*bar]);
        if (beats < 1 || (note.hertz == 0 && strcmp(word.text, "-") != 0)) {
            return FAIL(problem, "\"%s\" is not a note with a length", word.text);
        }
        if (note.hertz > 0) {
            instrument_play(track, part->instrument, note, random);
        }
        filled += beats;
    }
    return strcmp(word.text, "|") == 0 || FAIL(problem, "it has no closing |");
}

bool score_perform(const Score *score, Track *track, Random *random, Problem *problem) {
    Harmony harmony = {0};
    if (!read_harmony(score->chords, &harmony, problem)) {
        return false;
    }
    const double seconds = harmony.bar_count * score->beats_to_a_bar * score->beat;
    *track = track_silent(seconds + score->ring);
    for (int32_t i = 0; i < MAX_PARTS && score->parts[i].notes != NULL; i++) {
        for (int32_t bar = 0; bar < harmony.bar_count;) {
            if (!play_through(score, &score->parts[i], &harmony, &bar, track, random, problem)) {
                problem_locate(problem, "part %d, bar %d", i + 1, bar + 1);
                return false;
            }
        }
    }
    reverberate(track, 1.9, score->hall);
    if (score->loops) {
        track_wrap(track, seconds);
    }
    return true;
}
