// The sheet of stamps, and the small ones that are drawn pixel by pixel.
#include "pictures.h"
#include "stamps.h"
#include "view/pixels/art_layout.h"

// White petals are thin, so that they do not outshine the sheep. `inks` adds those that are dyed.
static const Inks INKS = {{
    ['_'] = TRANSLUCENT(SHADE, 56),
    ['V'] = OPAQUE(0x6C58B8),
    ['q'] = OPAQUE(0xC078B8),
    ['Q'] = OPAQUE(0x8A5490),
    ['a'] = OPAQUE(0xE08C34),
    ['R'] = OPAQUE(BARN_2),
    ['c'] = OPAQUE(STONE_3),
    ['f'] = OPAQUE(EARTH_3),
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
static const Drawing CLOVER = {{
    "..ll.... ........ ........ ........",
    "..ll.... ....ll.. ........ ........",
    "lldll... ....ll.. ..ll.... ........",
    "ll.ll... ..lldll. ..ll.... ...ll...",
    "dd.dd... ..ll.ll. ..dd.ll. ...ll...",
    "........ ..dd.dd. .....ll. ...dd...",
    "........ ........ .....dd. ........",
}};
static const Drawing DAISIES = {{
    "........ ........ ........ ........ ........ ........ ........ ........",
    "..w..... ........ ........ .....w.. ........ ..p..... ........ ........",
    ".wyw.... ...w.... .w...... ....wyw. ........ .pwp.... .....w.. ...l....",
    "..w..... ...d.... .d...w.. .....w.. ...w.... ..p..... .....d.. .l.d....",
    "..d...w. ......w. .....d.. .w...d.. ..wyw... ..d..... ..w..... .d...w..",
    "......d. ......d. ........ .d...... ...wd... ........ ..d..... .....d..",
}};
static const Drawing BUTTERCUPS = {{
    "........ ........ ........ ........ ........ ........ ........ ........",
    ".yy..... ....y... ........ .....yy. ..y..... ........ ...w.... ........",
    ".yU..y.. ....d... ..yy.... .y...yU. ..d..y.. ...l.... ..wyw... .y......",
    "..d..d.. .y...... ..yU.... .d...d.. .....d.. .l.d.y.. ...w.... .d..l...",
    "..d.d... .d..l... ...d.... ....dd.. ........ .d...d.. ...d.... ....d...",
    "........ ....d... ..dd.... ........ ........ ........ ........ ........",
}};
static const Drawing BLUEBELLS = {{
    "..bv.... ........ ....vb.. ........",
    ".vV1.... ....bv.. ....1Vv. ..bv....",
    ".V.1.bv. ...vV1.. .bv.1.V. .vV1....",
    "..v1vV1. .v.V.1.. vV1.1v.. .V.1..v.",
    "..V1V.1. .V1.v1.. V.1.1V.. ...1..V.",
    ".l.1..1. ..1.V1l. ..1l1... .l.1.1..",
    "..dd.dd. ..d.dd.. ..ddd... ..dddd..",
}};
static const Drawing POPPIES = {{
    "........ ........ ........ ........ ........ ........ ........ ........",
    "..rr.... ........ ....r... ........ .....b.. ........ ..l..... ........",
    ".rrkR... ....rr.. ....R... ..r..... ....bVb. ...rr... ..l..l.. .r......",
    "..RR.... ....rR.. .r..d... ..R..l.. .....d.. ...Rr... ..d..l.. .R...r..",
    "...d.... .l..d... .R.d.... ..d..d.. .....d.. ....d.l. ...d.d.. .d...d..",
    "..dd.... .d.dd... .d.d.... ........ ........ ...dd.d. ........ ........",
}};
static const Drawing LEAVES = {{
    "........ ........ ........ ........ ........ ........ ........ ........",
    ".aa..... ....u... ........ ..R..... ........ .uu..... .....aa. ........",
    ".aaU.... ...uuU.. ..RR.... .RRk.... ...aa... ..uU.... ....aU_. ..a.....",
    "..__.... ....__.. ..aRR... ..__.ua. ..aaU_.. ...._... ........ ..U_....",
    ".....uU. .R...... ...__... .....aU_ ...__... ....RR.. .uU..... .....u..",
    "......_. .Rk_.... ........ ........ ........ .....k_. ..__.... ........",
}};
static const Drawing RUSHES = {{
    "............ ............ ............ ............",
    ".....e...... ............ ...e........ ............",
    "..e..2...... ......y..... ...2...e.... ............",
    "..2..2..e... .....yUy.... ...2...2.... ............",
    "..2..1..2... ..y...1..... .4..1..2.... .....4......",
    "...1.1.2.... .yUy..1.4... ..2.1.1..4.. ..4..2..4...",
    ".4.1.1.1.4.. ..1.4.1.2... ..2.1.1.2... ...2.1.2....",
    "..21.11.2... ..1.2.11.... ...11111.... ...1.1.1....",
    "...11011.... ...11011.... ....101_.... ....101_....",
    "....____.... ....____.... .....__..... .....__.....",
}};
static const Drawing HEATHER = {{
    "............ ............ ............ ............",
    "............ ............ ............ ............",
    "....q..q.... ............ ............ ............",
    "..q.Q.qQ.q.. .....q...... ...p..q..... ............",
    ".qQqQqQQqQ.. ...q.Q.q.... .q.q.qQ.p... ....y.y.....",
    ".QQ1QQ1QQQq. ..qQqQQQq... .QqQQQ1Qq.q. ...y2y2y....",
    "..Q1Q11Q1Q.. ..Q1Q1Q1Q... ..Q1Q1QQQ1Q. ...21211....",
    "..1101101_.. ...11011_... ..11011011_. ....1011_...",
    "...______... ....____.... ...._____... .....___....",
}};
static const Drawing LONG_GRASS = {{
    "............ ............ ............ ............",
    "............ ......5..... ............ ............",
    "....5....... ..5...4..... .......5.... ............",
    ".5..4..5.... ..4..44..5.. ...5...4.... .....4......",
    ".44.43.4..4. ..43.43.44.. ...4..43..5. ..4..4..4...",
    "..3.33443.3. 4.33.33.3... 4..43.33.44. ..43.3.43...",
    "..3323323.3. 33.3232332.. .3.33232.3.. ...3.323.3..",
    ".2.2222222.. .2322222.2.. .22.22222.2. .2.2222222..",
    "..22122122.. ..221221222. ..22212212.. ..2.21212...",
    "...d.dd.d... ...dd.d.d... ...d.dd.d... ....d.d.....",
}};
static const Drawing LANDMARKS = {{
    "................ ................ ......rw........ ................ ................ ................ ................ ................",
    "................ ................ ..wr..E_...rr... ................ ................ .......q........ ................ ................",
    "......ffe....... ....cSScc....... ..E_.......E_... ...d.d..d....... ................ ....q..Q........ ................ ................",
    "....fffeeek..... ..cSSccccccs.... ................ ..dtfftffdd..... ..........e..... ....Q.h1...q.... ....ff.......... ....SSc.........",
    "...ffefeekek.... .lcccccsccss_... rw............wr .dffEfffffftd... .ffe.....fk..... ...h1.11h..Q.... ...fEff...ff.... ...Sccss_.......",
    "..feeekekkkk_... .dscclccssz__... E_............E_ .lfffffefEfff... ..kffffefkk..... ....1h1...h1.... ...kkkk..fEfe... ...lszz__.Sc....",
    "..lekkkklkk__... ..dzzdzzzz__.Sc. ................ ..llfflfffffl... ..._kkkkkfffe... ..hh.11.hh1..... ....E__..kkkk... ..Sc.___..sz_...",
    "..d.e__.d.k..... ...._____....sz_ ...rr......rw... ....l.llf.ll.... .....____kkkk_.. ...ggg1ggg...... ..l.E_....E__... ..sz_.l....__...",
    "................ ................ ...E_..wr..E_... ................ ..........____.. ....______...... ..d......lE_.... ...__.d.........",
    "................ ................ .......E_....... ................ ................ ................ .........d...... ................",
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
    [STAMP_CLOVER] = {.drawing = &CLOVER},
    [STAMP_BUTTERCUPS] = {.drawing = &BUTTERCUPS},
    [STAMP_BLUEBELLS] = {.drawing = &BLUEBELLS},
    [STAMP_POPPIES] = {.drawing = &POPPIES},
    [STAMP_LEAVES] = {.drawing = &LEAVES},
    [STAMP_RUSHES] = {.drawing = &RUSHES},
    [STAMP_HEATHER] = {.drawing = &HEATHER},
    [STAMP_STORE] = {.paint = paint_store},
    [STAMP_LONG_GRASS] = {.drawing = &LONG_GRASS},
    [STAMP_LANDMARK] = {.drawing = &LANDMARKS, .at = {4, 7}},
    [STAMP_WALL] = {.paint = paint_wall},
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

// Digits are the tones of the turf. Short grass is thin, so that it suits the tone it lands on.
static Inks inks(void) {
    Inks all = INKS;
    for (int32_t tone = 0; tone < TONES; tone++) {
        all.of['0' + tone] = OPAQUE(ramp_tone(UNDYED[DYE_TURF], tone));
    }
    all.of['d'] = TRANSLUCENT(UNDYED[DYE_TURF].dark, 140);
    all.of['l'] = TRANSLUCENT(UNDYED[DYE_TURF].light, 96);
    for (int32_t i = 0; i < 4; i++) {
        all.of[(uint8_t) "ghGH"[i]] = OPAQUE(ramp_tone(UNDYED[DYE_LEAF], 2 + i));
    }
    return all;
}

Canvas paint_stamps(void) {
    const Inks all = inks();
    Canvas sheet = canvas_make(scenery_size().x, scenery_size().y);
    for (Stamp stamp = 0; stamp < STAMP_COUNT; stamp++) {
        for (int32_t variant = 0; variant < STAMP_VARIANTS; variant++) {
            const Box box = stamp_box(stamp, variant);
            Canvas piece = canvas_make(box.width, box.height);
            if (SOURCES[stamp].drawing != NULL) {
                canvas_draw(&piece, SOURCES[stamp].drawing, variant, &all, SOURCES[stamp].at);
            } else {
                SOURCES[stamp].paint(&piece, variant);
            }
            canvas_merge(&sheet, &piece, (Vec){box.x, box.y});
        }
    }
    return sheet;
}
