// The sheet of stamps, and the small ones that are drawn pixel by pixel.
#include "pictures.h"
#include "stamps.h"
#include "view/art_layout.h"

// Grass is tinted rather than painted, so that it suits whichever green it lands on. So are white
// petals, which must not outshine the sheep.
static const Inks INKS = {{
    ['d'] = TRANSLUCENT(LEAF_2, 130),
    ['l'] = TRANSLUCENT(GRASS_5, 110),
    ['_'] = TRANSLUCENT(SHADE, 56),
    ['g'] = OPAQUE(LEAF_2),
    ['G'] = OPAQUE(LEAF_4),
    ['h'] = OPAQUE(LEAF_3),
    ['H'] = OPAQUE(LEAF_5),
    ['w'] = TRANSLUCENT(WHITE, 205),
    ['y'] = OPAQUE(GOLD),
    ['r'] = OPAQUE(RED),
    ['p'] = OPAQUE(PINK),
    ['v'] = OPAQUE(VIOLET),
    ['b'] = OPAQUE(SKY),
    ['k'] = OPAQUE(EARTH_1),
    ['e'] = OPAQUE(EARTH_2),
    ['E'] = OPAQUE(EARTH_5),
    ['s'] = OPAQUE(STONE_2),
    ['z'] = OPAQUE(STONE_1),
    ['m'] = TRANSLUCENT(EARTH_0, 170),
    ['S'] = OPAQUE(STONE_4),
    ['t'] = TRANSLUCENT(STRAW_0, 120),
    ['T'] = TRANSLUCENT(STRAW_4, 210),
    ['u'] = OPAQUE(STRAW_3),
    ['U'] = OPAQUE(STRAW_0),
    ['o'] = TRANSLUCENT(WATER_5, 150),
}};

// clang-format off
static const Drawing TUFTS = {{
    "........ ........ ...l.... ........ ........ ........ ....l... ........",
    "........ ........ l..d..l. ........ ...l.... ........ .l..l... ........",
    "..l..l.. ........ .l.d..l. ..l..... ...l.... ........ .l..d..l ........",
    "..d..d.. ...l.l.. .d.d.d.. ..l..l.. .l.d.l.. .l...... ..d.d.l. ..l.l...",
    "...dd... ...d.d.. ..dddd.. ..d..l.. .d.d.d.. .l..l... ..ddddd. ..l.l.l.",
    "........ ........ ........ .....d.. ..ddd... ....l.l. ........ ........",
}};
static const Drawing FINDS = {{
    "........ ........ ........ ........ ........ ........ ........ ........",
    "........ ........ ........ .ll..... ........ ........ ....y... ........",
    "..rwr... ........ ...w.... .ld.ll.. ........ .w...... ....d... ..ll....",
    ".wrrrr.. ..SSs... ..wyw... ....ld.. ..y..... .d...w.. .y...... .lddl...",
    "...w__.. ..sss_.. ...w.... ..ll.... ..d..y.. .....d.. .d...... ..dd.ll.",
    "...E_... ...___.. ...d.... ..ld.... .....d.. ..w..... ........ .....ld.",
}};
static const Drawing FLOWERS = {{
    "...w.... ........ ...y.... ........ ..p.p... ........ ...v.... ........",
    "..www... .w...... ..yyy... .....yy. ..ppp... ..rr.... ..bv.... ..b.....",
    ".wwyww.. wyw..w.. .yyeyy.. .yy..yy. .ppwpp.. .rrkr... ..vvv... .bwb..v.",
    "..www... .w..wyw. ..yyy... .yy..g.. ..ppp... ..rr..p. ..vbv... ..b..vv.",
    ".G.gG... .g...w.. .GGg.G.. ..g.Gg.. .G.gGG.. ...g.Gg. .G.g.G.. ..g..vv.",
    "..ggg_.. dgG.dg.. ..ggg_.. .Ggddd.. ..ggg_.. .GGg.d.. ..ggg_.. .Ggd.g..",
    "...__... ........ ...__... ..d..... ...__... ..dd.... ...__... ..d..d..",
}};
static const Drawing PEBBLES = {{
    "........ ........ ........ ........",
    "........ ........ ........ ........",
    "...EE... ........ ..Ss.... .E......",
    "...ee_.. ...E.... ..ss_... .e...E..",
    "........ ...e.... ...__... .....e..",
}};
static const Drawing STRAWS = {{
    "........ ........ ........ ........ ........ ........ ........ ........",
    "........ .T...... .....T.. ........ ........ ...T.... ........ ........",
    ".TTTT... .tTT.... ...TTt.. ....TT.. .tt..... ...T.... .TT..... ........",
    "..tttt.. ..ttTT.. .TTtt... ..TTtt.. ...tt... ....T... ..tTT... ..ttt...",
    "........ ....tt.. ..t..... ..tt.... ........ ....Tt.. ....t... ........",
}};
static const Drawing LILIES = {{
    "........ ........ ........ ........",
    "..GGG... ........ ...p.... ........",
    ".GHGGGh. ..GG.G.. .GpwpG.. ...GG...",
    ".GGG.... .GHGGGh. GHGppGh. ..GHGh..",
    ".hGGGhh. ..hGhh_. .hGGhh_. ...hh_..",
    "..hhh__. ...___.. ..____.. ........",
}};
static const Drawing COBBLES = {{
    "........ ........ ........ ........",
    "..SSSs.. ........ ...SSs.. ........",
    ".SSSsss. ..SSs... .SSSsss. ...Ss...",
    ".SSsssz. .SSssz.. SSSssszo ..Sssz..",
    "osssszzo osszzzo. zssszzzo .ozzzzo.",
    "ozzzzzo. .ozzzo.. ozzzzoo. ..oooo..",
    ".ooooo.. ..ooo... .oooo... ........",
}};
static const Drawing HOOFPRINTS = {{
    "........ ........ ........ ........",
    ".m.m.... ........ ....m.m. ........",
    ".m.m.... ...mm... ....m.m. ........",
    "........ ........ ........ ..m.m...",
    "....m.m. ...mm... ........ ..m.m...",
    "....m.m. ........ .mm..... ........",
}};
static const Drawing DAISIES = {{
    "........ ........ ........ ........",
    ".w...... ........ .....y.. ..ll....",
    ".d....w. ...w.... .....d.. ..ld.ll.",
    "......d. ...d.... .y...... .....ld.",
    "...w.... ......w. .d...... .ll.....",
    "...d.... ......d. ........ .ld.....",
}};
static const Drawing FERNS = {{
    "......G...... ............. .............",
    "..G..GhG..G.. ...G.....H... ......H......",
    ".GhG..h..GhG. ..GhG.G.GhG.. ..H...G...G..",
    "..ghG.h.Ghg.. ...ghGhGhg... ..G.H.h..G...",
    "GG..ghhhg..GG .GG.gghgg.GG. ...hG.h.Gh.G.",
    ".ghhgggghhhg. ..ghhggghhg.. .G.hh.hgh.h..",
    "...__ggg___.. ...__ggg__... ..hgggggggg_.",
    ".....___..... ......__..... ...________..",
}};
static const Drawing HAY = {{
    ".....T.T...... ..............",
    "...TTuTuuT.... .....T..T.....",
    "..TuTuuTuuU... ...TTuTuuU....",
    ".TuuTuuuUuUU.. ..TuuTuuUuU...",
    "TuTuuUuuUUUUt. .TuTuuUuUUUt..",
    ".UuUUuUUUtUUt_ ..tUUUUtUUt__.",
    "..tUUtUUtttt__ ...._______...",
    "...._________. ..............",
}};
static const Drawing REEDS = {{
    "....e..... .......... ......e... ..........",
    "....k..e.. ..e....... ......k... ..........",
    ".e..k..k.. ..k...H... ..e...k... ....H.....",
    ".k..G..k.. ..k...G... ..k...G..H .H..G.....",
    ".k..G..G.. ..G..G..H. ..G.H.G.G. .G..G..H..",
    "..G.h.G..H H.G..h.G.. ...GG.h.G. ..G.h.G...",
    "H.G.h.G.G. .Gh.h..G.. ...hG.hG.. ..G.h.G...",
    ".Gh.gh.h.. ..hhg.h... ....hghh.. ...hgh....",
    "..hggghg.. ..ghggg... ...gggg... ...ggg....",
    ".oo....oo. .oo....o.. ..oo...o.. ..o...o...",
}};
// clang-format on

static const struct {
    const Drawing *drawing;
    Vec at;
    void (*paint)(Canvas *, int32_t);
} SOURCES[STAMP_COUNT] = {
    [STAMP_TUFT] = {.drawing = &TUFTS},
    [STAMP_FIND] = {.drawing = &FINDS},
    [STAMP_FLOWER] = {.drawing = &FLOWERS},
    [STAMP_PEBBLE] = {.drawing = &PEBBLES},
    [STAMP_STRAW] = {.drawing = &STRAWS},
    [STAMP_LILY] = {.drawing = &LILIES},
    [STAMP_COBBLE] = {.drawing = &COBBLES},
    [STAMP_HOOFPRINTS] = {.drawing = &HOOFPRINTS},
    [STAMP_REEDS] = {.drawing = &REEDS, .at = {7, 5}},
    [STAMP_DAISIES] = {.drawing = &DAISIES},
    [STAMP_FERN] = {.drawing = &FERNS, .at = {5, 8}},
    [STAMP_HAY] = {.drawing = &HAY, .at = {5, 8}},
    [STAMP_POST] = {.paint = paint_post},
    [STAMP_RAIL] = {.paint = paint_rail},
    [STAMP_BUSH] = {.paint = paint_bush},
    [STAMP_ROCK] = {.paint = paint_rock},
    [STAMP_TREE] = {.paint = paint_tree},
    [STAMP_PINE] = {.paint = paint_pine},
    [STAMP_BOULDER] = {.paint = paint_boulder},
};

Canvas paint_stamps(void) {
    Canvas sheet = canvas_make(scenery_size().x, scenery_size().y);
    for (Stamp stamp = 0; stamp < STAMP_COUNT; stamp++) {
        for (int32_t variant = 0; variant < STAMP_VARIANTS; variant++) {
            const Box box = stamp_box(stamp, variant);
            Canvas piece = canvas_make(box.width, box.height);
            if (SOURCES[stamp].drawing != NULL) {
                canvas_draw(&piece, SOURCES[stamp].drawing, variant, &INKS, SOURCES[stamp].at);
            } else {
                SOURCES[stamp].paint(&piece, variant);
            }
            canvas_merge(&sheet, &piece, (Vec){box.x, box.y});
        }
    }
    return sheet;
}
