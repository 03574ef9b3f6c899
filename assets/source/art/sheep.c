// The breeds. The white ones are all pale, so that a flock reads as one thing and a dog stands out.
#include "pictures.h"
#include "pose_sheet.h"

typedef struct {
    Colour face;
    Colour tint; // of the fleece
    Colour mark; // the shepherd's dab of paint, or 0
} Breed;

enum { LAMBS = 2 }; // the last of these

static const Breed BREEDS[WHITE_BREEDS] = {
    {0x7D7088, WHITE, 0},   {0x6A5D75, EARTH_5, 0}, {0x6A5D75, WHITE, SKY}, {0x8A6450, STRAW_4, 0},
    {0x6B6070, STONE_3, 0}, {0x5A5068, WHITE, 0},   {0xB98F74, WHITE, 0},   {0x6E5558, WHITE, PINK},
    {0xD8B0A0, WHITE, 0},   {0x7A6878, WHITE, 0},
};

static Inks white_inks(const Breed *breed) {
    const Colour face = OPAQUE(breed->face);
    const Colour wool = colour_mix(OPAQUE(WOOL_2), breed->tint, 56);
    const Colour leg = UNLINED(colour_mix(breed->face, INK, 165));
    return (Inks){{
        ['W'] = colour_mix(OPAQUE(WHITE), breed->tint, 40),
        ['w'] = wool,
        ['v'] = colour_mix(OPAQUE(WOOL_1), breed->tint, 48),
        ['u'] = colour_mix(OPAQUE(WOOL_0), breed->tint, 32),
        ['m'] = breed->mark != 0 ? colour_mix(wool, breed->mark, 190) : wool,
        ['F'] = colour_mix(face, WHITE, 40),
        ['f'] = face,
        ['d'] = colour_mix(face, INK, 90),
        ['e'] = OPAQUE(0x0E0C18),
        ['p'] = colour_mix(face, PINK, 130),
        ['l'] = leg,
        ['L'] = leg,
    }};
}

// Horns and a ragged skirt tell them from white sheep by their shape alone.
static Inks black_inks(Colour tint) {
    const Colour wool = colour_mix(OPAQUE(0x3A3244), tint, 44);
    return (Inks){{
        ['W'] = colour_mix(wool, WOOL_0, 58),
        ['w'] = wool,
        ['v'] = colour_mix(wool, INK, 100),
        ['u'] = colour_mix(wool, INK, 170),
        ['s'] = colour_mix(wool, INK, 100),
        ['m'] = wool,
        ['F'] = OPAQUE(WOOL_1),
        ['f'] = OPAQUE(WOOL_0),
        ['d'] = wool,
        ['e'] = OPAQUE(0x0E0C18),
        ['p'] = OPAQUE(PINK),
        ['H'] = OPAQUE(STRAW_4),
        ['h'] = OPAQUE(STRAW_1),
        ['l'] = UNLINED(INK),
        ['L'] = OPAQUE(STRAW_3),
    }};
}

void paint_sheep(Canvas *canvas, Cell cell) {
    static const Colour black_tints[BLACK_BREEDS] = {INK, EARTH_2, STONE_1};
    const int32_t breed = cell.row / SHEEP_ROWS;
    const Inks inks = breed < WHITE_BREEDS ? white_inks(&BREEDS[breed])
                                           : black_inks(black_tints[breed - WHITE_BREEDS]);
    paint_pose(canvas, &SHEEP_POSES[cell.row % SHEEP_ROWS], cell.column, &inks,
               breed >= WHITE_BREEDS - LAMBS && breed < WHITE_BREEDS);
}
