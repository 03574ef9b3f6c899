#include "tunes.h"

// clang-format off

#define EIGHT_BARS_REST "-:6 | -:6 | -:6 | -:6 | -:6 | -:6 | -:6 | -:6 | "

// A slow waltz.
const Score menu_tune = {
    .beat = 0.35, .beats_to_a_bar = 6, .ring = 5, .hall = 0.2, .loops = true,
    .chords = "G  Em C D  G  Bm C  D "
              "Em C  G D  Em C  Am D "
              "G  Em C G  Am D  G  D",
    .parts = {
        {WHISTLE, 0.55, 0.15,
         "B4:2 D5:3 E5 | G5:4 E5 D5    | E5:3 D5 C5:2   | A4:5 -       | "
         "B4:2 D5:3 E5 | F#5:3 E5 D5:2 | E5:2 G5:2 E5:2 | D5:4 -:2     | "
         "G5:3 A5 B5:2 | G5:4 E5:2     | D5:3 E5 G5:2   | F#5:2 A5:3 - | "
         "B5:3 A5 G5:2 | E5:3 D5 E5 G5 | E5:2 C5:2 B4:2 | A4:4 -:2     | "
         "B4:2 D5:3 E5 | G5:4 A5 B5    | G5:3 E5 C5:2   | D5:5 -       | "
         "C5:2 E5:3 C5 | B4:2 A4:3 F#4 | G4:6           | -:6          |"},
        {BELL, 0.16, 0.5,
         "-:6 | -:6 | -:6 | -:2 D6:2 F#6:2 | -:6 | -:6 | -:6 | -:2 A5:2 D6:2 | "
         "-:6 | -:6 | -:6 | -:6 | -:6 | -:6 | -:6 | -:2 F#6:2 D6:2 | "
         "-:6 | -:6 | -:6 | -:2 B5:2 G6:2 | -:6 | -:6 | -:2 D6:2 B5:2 | A5:2 F#5:2 D5:2 |"},
        {HARP, 0.42, -0.4, "- 3 4 5 6 5 | - 3 4 5 4:2 |"},
        {BASS, 0.5, 0, "1:6 |"},
        {REEDS, 0.09, 0.5, "4:6 |"},
        {REEDS, 0.07, -0.5, "5:6 |"},
    },
};

// An easy jig. The harp and the whistle take turns, and leave gaps for the animals.
const Score field_tune = {
    .beat = 0.27, .beats_to_a_bar = 6, .ring = 5, .hall = 0.17, .loops = true,
    .chords = "G  G  C G  Em C  Am D "
              "G  Bm C G  C  D  G  G "
              "Em C  G D  Em C  Am D "
              "C  G  Am Em C G  Am D "
              "G  Bm C G  C  D  G  D",
    .parts = {
        {HARP, 0.75, 0.25,
         "G4:2 B4 D5:2 B4 | G5:3 D5:3        | E5:2 G5 E5 D5 C5 | B4:2 C5 D5:3   | "
         "E5:2 B4 G4:2 B4 | C5:2 E5 G5:3     | E5:2 C5 A4 B4 C5 | A4:6           | "
         "G4:2 B4 D5:2 G5 | F#5:3 D5:3       | E5:2 G5 A5 G5 E5 | D5:3 B4:3      | "
         "C5:2 E5 G5:2 E5 | D5:2 A4 C5 B4 A4 | G4:6             | -:6            | "
         EIGHT_BARS_REST EIGHT_BARS_REST
         "G4:2 B4 D5:2 G5 | F#5:3 D5:3       | E5:2 G5 A5 G5 E5 | D5:3 B4:3      | "
         "C5:2 E5 G5:2 E5 | D5:2 A4 C5 B4 A4 | G4:6             | -:6            |"},
        {WHISTLE, 0.34, 0.1,
         EIGHT_BARS_REST EIGHT_BARS_REST
         "B4:2 E5 G5:3    | G5:2 A5 G5:2 E5  | D5:5 B4          | A4:2 D5 F#5:2 - | "
         "G5:2 A5 B5:3    | A5:2 G5 E5:3     | C5:2 E5 A5:2 G5  | F#5:5 -         | "
         EIGHT_BARS_REST
         "B5:6            | B5:3 F#5:3       | G5:6             | G5:5 -          | "
         "E5:6            | F#5:6            | G5:5 -           | -:6             |"},
        {MARIMBA, 0.6, 0.4,
         EIGHT_BARS_REST EIGHT_BARS_REST EIGHT_BARS_REST
         "E5:2 G5 C6:3    | B5:2 G5 D5:3     | C5:2 E5 A5:2 E5  | G5:6            | "
         "E5:2 G5 C6:2 G5 | B5:2 G5 D5:3     | C5 D5 E5 A5:2 E5 | F#5:3 D5:3      | "
         EIGHT_BARS_REST},
        {HARP, 0.34, -0.45, "- 3 5 4:2 5 | - 3 4 5:2 4 |"},
        {BASS, 0.5, 0, "1:3 2:2 - |"},
        {REEDS, 0.08, 0.5, "4:6 |"},
        {REEDS, 0.06, -0.5, "5:6 |"},
    },
};

const Score win_tune = {
    .beat = 0.115, .beats_to_a_bar = 6, .ring = 1.1, .hall = 0.16,
    .chords = "G D G",
    .parts = {
        {WHISTLE, 0.6, 0.1, "D5 G5 A5 B5:2 G5 | A5:2 F#5 D5 F#5 A5 | G5:6 |"},
        {BELL, 0.3, 0.4, "-:6 | -:6 | G6:2 D6:2 B6:2 |"},
        {HARP, 0.4, -0.4, "3 4 5 6:3 |"},
        {BASS, 0.5, 0, "1:6 |"},
    },
};

// It begins as a win does, and then keeps climbing.
const Score record_tune = {
    .beat = 0.115, .beats_to_a_bar = 6, .ring = 1.2, .hall = 0.18,
    .chords = "G C D G G",
    .parts = {
        {WHISTLE, 0.55, 0.1,
         "D5 G5 A5 B5:2 G5 | E5 G5 B5 C6:2 A5 | F#5 A5 C6 D6 E6 F#6 | G6:6 | -:6 |"},
        {WHISTLE, 0.3, -0.2, "-:6 | C5:3 E5:3 | D5:3 A5:3 | B5:6 | -:6 |"},
        {BELL, 0.28, 0.4, "G6:6 | E6:6 | A6:6 | G5 B5 D6 G6 B6 D7 | G7:2 D7:2 G6:2 |"},
        {HARP, 0.4, -0.4, "3 4 5 6:3 |"},
        {BASS, 0.5, 0, "1:6 |"},
    },
};

// It sinks into the minor, but gently: there is always another round.
const Score lost_tune = {
    .beat = 0.17, .beats_to_a_bar = 6, .ring = 1.0, .hall = 0.2,
    .chords = "Am Em",
    .parts = {
        {WHISTLE, 0.6, 0.1, "E5:2 C5 B4 A4 F#4 | G4:2 E4:4 |"},
        {HARP, 0.4, -0.4, "6:2 5:2 4:2 | 5 4 3:4 |"},
        {BASS, 0.5, 0, "1:6 |"},
    },
};

// A bar of `beats` quick notes.
#define CUE(instrument, beats, seconds_of_ring, notes) \
    {.beat = 0.06, .beats_to_a_bar = (beats), .chords = "G", .ring = (seconds_of_ring), \
     .hall = 0.05, .parts = {{(instrument), 1, 0, (notes)}}}

const Score chime_cue  = CUE(BELL,    1, 0.85, "G5 |");
const Score move_cue   = CUE(MARIMBA, 1, 0.15, "D5 |");
const Score choose_cue = CUE(MARIMBA, 2, 0.3,  "G5 D6 |");
const Score back_cue   = CUE(MARIMBA, 2, 0.3,  "D5 G4 |");
const Score count_cue  = CUE(HARP,    1, 0.45, "D5 |");
const Score chat_cue   = CUE(HARP,    3, 0.35, "B5:2 E6 |");
const Score bell_cue   = CUE(BELL,    9, 0.5,  "D6:2 B5:2 D6:2 B5:2 D6 |");
const Score daze_cue   = CUE(HARP,    8, 0.3,  "B6 G6 A6 F#6 G6 E6 F#6 D6 |");
const Score taken_cue  = CUE(HARP,    9, 0.8,  "B4:3 G4:3 E4:3 |");

// The shepherd's whistles.
const Score go_cue     = CUE(WHISTLE, 6, 0.3,  "D6 G6:5 |");
const Score here_cue   = CUE(WHISTLE, 6, 0.25, "B5:2 - E6:3 |");
const Score order_cue  = CUE(WHISTLE, 5, 0.25, "G6:2 D6:3 |");
