// The breeds. All are pale, so that a flock reads as one thing and a dog stands out in it.
#include "pictures.h"
#include "pose_sheet.h"

typedef struct {
    Colour face;
    Colour tint; // of the fleece
    Colour mark; // the shepherd's dab of paint, or 0
    bool horned;
} Breed;

static const Breed BREEDS[SHEEP_BREEDS] = {
    {0x7D7088, WHITE, 0, false},   {0x6A5D75, EARTH_5, 0, false},  {0x6A5D75, WHITE, SKY, false},
    {0x8A6450, STRAW_4, 0, false}, {0x6B6070, STONE_3, 0, false},  {0x6A5D75, WHITE, 0, true},
    {0xB98F74, WHITE, 0, false},   {0x6E5558, WHITE, PINK, false},
};

static Inks breed_inks(const Breed *breed) {
    const Colour face = OPAQUE(breed->face);
    const Colour wool = colour_mix(OPAQUE(WOOL_2), breed->tint, 56);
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
        ['h'] = breed->horned ? OPAQUE(STRAW_1) : 0,
        ['l'] = UNLINED(colour_mix(breed->face, INK, 165)),
    }};
}

Canvas paint_sheep(void) {
    Canvas sheet = canvas_make(SHEET_WIDTH, SHEEP_BREEDS * SHEEP_ROWS * SPRITE_SIZE);
    for (int32_t row = 0; row < SHEEP_BREEDS * SHEEP_ROWS; row++) {
        const Inks inks = breed_inks(&BREEDS[row / SHEEP_ROWS]);
        paint_pose_row(&sheet, row, &SHEEP_POSES[row % SHEEP_ROWS], &inks);
    }
    return sheet;
}
