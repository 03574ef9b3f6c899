// The sixteen coats, and the rim that marks the player's own dog.
#include "pictures.h"
#include "pose_sheet.h"

// A patch or points colour of 0 is the body's.
typedef struct {
    Colour body, patches, points;
} Coat;

static const Coat COATS[MAX_DOGS] = {
    {0x424058, 0, 0},               // black
    {0xB5562E, 0, 0},               // red
    {0x8592AE, 0x3E4460, 0},        // blue merle
    {0xE2A948, 0, 0},               // gold
    {0x5E3A2E, 0, 0},               // chocolate
    {0x2F2B38, 0, 0xD98A3D},        // tricolour
    {0xE6E2E0, 0x34324A, 0x34324A}, // piebald
    {0x957C9C, 0, 0},               // lilac
    {0x4A5F8F, 0, 0},               // blue
    {0xDDA582, 0x9A4628, 0},        // red merle
    {0xB98442, 0x4A342E, 0},        // sable
    {0xEBD5A6, 0, 0xD9A866},        // cream
    {0x7C2F35, 0, 0xD98A3D},        // mahogany
    {0x34324A, 0xB9BCCB, 0},        // ticked
    {0x747A78, 0, 0xD9A866},        // slate
    {0xE97F33, 0xFFF0DC, 0},        // ginger
};

static Inks coat_inks(int32_t index) {
    const Coat *coat = &COATS[index];
    const Colour body = OPAQUE(coat->body);
    const Colour scarf = scarf_colour(index);
    return (Inks){{
        ['C'] = colour_mix(body, WHITE, 48),
        ['c'] = body,
        ['d'] = colour_mix(body, INK, 88),
        ['m'] = coat->patches != 0 ? OPAQUE(coat->patches) : body,
        ['t'] = coat->points != 0 ? OPAQUE(coat->points) : body,
        ['w'] = OPAQUE(WHITE),
        ['v'] = OPAQUE(0xC5C2D2),
        ['n'] = OPAQUE(0x0E0C18),
        ['p'] = OPAQUE(0xF0708A),
        ['S'] = scarf,
        ['s'] = colour_mix(scarf, INK, 56),
    }};
}

void paint_dog(Canvas *canvas, Cell cell) {
    const Inks inks = coat_inks(cell.row / DOG_ROWS);
    paint_pose(canvas, &DOG_POSES[cell.row % DOG_ROWS], cell.column, &inks, false);
}

void paint_rim(Canvas *canvas, Cell cell) {
    Canvas dog = canvas_make(SPRITE_SIZE, SPRITE_SIZE);
    paint_dog(&dog, cell);
    canvas_rim(canvas, &dog, TRANSLUCENT(0xFFEEB0, 200));
    canvas_release(&dog);
}
