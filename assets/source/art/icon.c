// The collie's portrait, for the window and the desktop.
#include <math.h>

#include "pictures.h"

enum { ICON_SIZE = 32, ICON_ZOOM = 8, CORNER = 6 };

// clang-format off
static const Drawing PORTRAIT = {{
    "...CC..............cc...",
    "..CCCC............cccc..",
    ".CCcpCC..........ccpccd.",
    ".CcdppCC.CCwwcc.ccppdcd.",
    ".Cd.pcCCCCCwwcccccdp.dd.",
    "....cCCCCccwwccccccd....",
    "....CCCccccwwcccccdd....",
    "...CCcctccwwwwcctccdd...",
    "...CccwnccwwwwccwnCdd...",
    "...CccnnccwwwwccnnCdd...",
    "..CCccnecwwwwwvcencddd..",
    "..cccccccwwwwwvccccddd..",
    ".ccccccwwwnCnnwvvcddddd.",
    "..cccctwwwnnnnwwvtdddd..",
    "...cctwwwwwnnwwwvvtdd...",
    "..wwcdwwnwwnnwwnvvddvv..",
    ".wwwwSvwwnnppnnvvvsvvvv.",
    "..wwSSSvvwppppvvvsssvv..",
    ".wwwwSSSSvpppPvSssswvvv.",
    "..wwwwSSSSSPPSSSsswwvv..",
    "...wwwwwSSSSSSsswwwvv...",
    "....w.wwwwSSSswwwv.v....",
    ".......wwwwSswwvv.......",
    ".........wwwwvv.........",
}};
// clang-format on

static const Inks INKS = {{
    ['C'] = OPAQUE(0x5A5869),
    ['c'] = OPAQUE(0x3E3C54),
    ['d'] = OPAQUE(0x2C2A40),
    ['w'] = OPAQUE(WHITE),
    ['v'] = OPAQUE(WOOL_1),
    ['n'] = OPAQUE(0x0E0C18),
    ['e'] = OPAQUE(EARTH_2),
    ['t'] = OPAQUE(EARTH_3),
    ['p'] = OPAQUE(PINK),
    ['P'] = OPAQUE(0xE0708E),
    ['S'] = OPAQUE(RED),
    ['s'] = OPAQUE(0xB23444),
}};

static void paint_badge(Canvas *badge) {
    for (int32_t y = 0; y < ICON_SIZE; y++) {
        for (int32_t x = 0; x < ICON_SIZE; x++) {
            const int32_t dx = x - clamp32(x, CORNER + 1, ICON_SIZE - CORNER - 2);
            const int32_t dy = y - clamp32(y, CORNER + 1, ICON_SIZE - CORNER - 2);
            const int32_t hill = y - 17 + (int32_t)(2 * sinf((float)x / 6));
            const Colour grass = hill < 2 ? GRASS_4 : GRASS_2;
            if (dx * dx + dy * dy <= CORNER * CORNER + CORNER) {
                canvas_set(badge, x, y, OPAQUE(hill < 0 ? colour_mix(SKY, WHITE, 70) : grass));
            }
        }
    }
    canvas_outline(badge, LEAF_0, 220);
}

Canvas paint_icon(void) {
    Canvas badge = canvas_make(ICON_SIZE, ICON_SIZE);
    Canvas dog = canvas_make(ICON_SIZE, ICON_SIZE);
    Canvas icon = canvas_make(ICON_SIZE * ICON_ZOOM, ICON_SIZE * ICON_ZOOM);
    paint_badge(&badge);
    canvas_draw(&dog, &PORTRAIT, 0, &INKS, (Vec){4, 4});
    canvas_outline(&dog, INK, 220);
    canvas_paste(&icon, &badge, (Vec){0, 0}, ICON_ZOOM);
    canvas_paste(&icon, &dog, (Vec){0, 0}, ICON_ZOOM);
    canvas_release(&badge);
    canvas_release(&dog);
    return icon;
}
