#include "ui/icons.h"

#include "ui/paint.h"
#include "ui/sketch.h"

// clang-format off
#define MEDAL(device1, device2, device3, device4, device5, device6, device7) \
    "...kkkkkkkkk... " \
    "...k55ccc44k... " \
    "...k55ccc44k... " \
    "...k55ccc44k... " \
    "....k5kkk4k.... " \
    ".....k313k..... " \
    "...kk33332kk... " \
    "..k332222221k.. " \
    ".k33" device1 "21k. " \
    ".k32" device2 "21k. " \
    "k322" device3 "221k " \
    "k322" device4 "221k " \
    "k322" device5 "221k " \
    ".k32" device6 "11k. " \
    ".k22" device7 "11k. " \
    "..k122222111k.. " \
    "...kk11111kk... " \
    ".....kkkkk....."

static const char EMPTY_MEDAL[] =
    "............. "
    "............. "
    "....ttttt.... "
    "..ttooooott.. "
    ".toohhhhhhoo. "
    ".tohhhhhhhho. "
    "tohhhhhhhhhho "
    "tohhhhhhhhhho "
    "tohhhhhhhhhho "
    "tohhhhhhhhhho "
    "tohhhhhhhhhho "
    ".ohhhhhhhhho. "
    ".ohhhhhhhhho. "
    "..oohhhhhoo.. "
    "....ooooo....";

static const char LEFT[] = "....00 ...000 ..0000 .00000 000000 .00000 ..0000 ...000 ....00";
static const char RIGHT[] = "00.... 000... 0000.. 00000. 000000 00000. 0000.. 000... 00....";

// A digit in a sketch stands for that one of its `pots`, so that one sketch serves in many colours.
typedef struct {
    const char *sketch, *pots;
} Design;

static const Design DESIGNS[ICON_COUNT] = {
    [ICON_NO_MEDAL] = {EMPTY_MEDAL, ""},
    [ICON_BRONZE] = {MEDAL("2222222", "0022200", "0000000", "2000002", "0000000", "0022200",
                           "2222222"), "dbBhmM"},
    [ICON_SILVER] = {MEDAL("2202022", "2202022", "0222220", "0200020", "2000002", "2000002",
                           "2222222"), "iIsCuU"},
    [ICON_GOLD] = {MEDAL("2220222", "2220222", "0000000", "2000002", "2200022", "2002002",
                         "2022202"), "aAgGrR"},
    [ICON_LEFT] = {LEFT, "k"},
    [ICON_RIGHT] = {RIGHT, "k"},
    [ICON_LEFT_END] = {LEFT, "o"},
    [ICON_RIGHT_END] = {RIGHT, "o"},
    [ICON_KNOB] = {
        ".kkkkkkk. "
        "kCCCCCCCk "
        "kCcccccok "
        "kCcccccok "
        "kCctctcok "
        "kCctctcok "
        "kCctctcok "
        "kCctctcok "
        "kCcccccok "
        "kCcccccok "
        "koooooook "
        "ktttttttk "
        ".kkkkkkk.", ""},
    [ICON_STUD] = {
        "..kkkkkkk.. "
        ".kGGGGGGgk. "
        "kGggggggAAk "
        "kGggggggAak "
        "kGggGAggAak "
        "kGggAaggAak "
        "kGggggggAak "
        "kGggggggAak "
        "kgAAAAAAAak "
        ".kAaaaaaak. "
        "..kkkkkkk..", ""},
    [ICON_FENCE] = {
        ".k.....k.....k. "
        "kkk...kkk...kkk "
        "kkk...kkk...kkk "
        "kkkkkkkkkkkkkkk "
        "kkkaaakkkaaakkk "
        "kkk...kkk...kkk "
        "kkk...kkk...kkk "
        "kkkkkkkkkkkkkkk "
        "kkkaaakkkaaakkk "
        "kkk...kkk...kkk "
        "kkk...kkk...kkk", ""},
    [ICON_CROWN] = {
        ".k...k...k. "
        "kGk.kGk.kgk "
        "kGgkGggkgAk "
        "kGgggggggAk "
        "kGgggrgggAk "
        "kgggggggAAk "
        "kAAAAAAAAak "
        ".kkkkkkkkk.", ""},
    [ICON_TICK] = {
        "........mm "
        ".......mmm "
        "......mmm. "
        "mm...mmm.. "
        "mmm.mmm... "
        ".mmmmm.... "
        "..mmm..... "
        "...m......", ""},
    [ICON_SPARKLE] = {"...A... ...g... ..gGg.. AgGCGgA ..gGg.. ...g... ...A...", ""},
    [ICON_WEAK_SIGNAL] = {
        ".RR.........iiii "
        ".RR.........iiii "
        ".RR.........iiii "
        ".RR.........iiii "
        "......iiii..iiii "
        ".RR...iiii..iiii "
        "......iiii..iiii "
        "......iiii..iiii "
        "RRRR..iiii..iiii "
        "RRRR..iiii..iiii "
        "RRRR..iiii..iiii "
        "RRRR..iiii..iiii", ""},
    [ICON_POINTER] = {
        "kk........ "
        "kCk....... "
        "kCck...... "
        "kCcck..... "
        "kCccck.... "
        "kCcccck... "
        "kCccccok.. "
        "kCcccoook. "
        "kCcookkkkk "
        "kCokk_____ "
        "kok__..... "
        "kk_.......", ""},
};
// clang-format on

static SDL_Color colour_at(const void *subject, Vec dot) {
    const Design *design = subject;
    const char letter = sketch_at(design->sketch, sketch_size(design->sketch), dot);
    return paint_pot(*(SDL_isdigit(letter) ? &design->pots[letter - '0'] : &letter));
}

static Painting painting_of(Icon icon, int zoom) {
    return (Painting){colour_at, &DESIGNS[icon], sketch_size(DESIGNS[icon].sketch), zoom};
}

void draw_icon(const Canvas *canvas, Icon icon, SDL_FPoint middle, int times) {
    const Painting painting = painting_of(icon, canvas->dot * times);
    canvas_put(canvas, paint_stamp(canvas, painting, "icon %d", (int)icon), middle);
}

SDL_Surface *icon_surface(Icon icon, int zoom) {
    return paint_surface(painting_of(icon, zoom));
}
