// The wolf: longer and leaner than any dog.  G g d  coat, light to dark   w  its pale parts
//                                            e  eyes   n  nose and mouth  t  teeth
#include "pictures.h"
#include "pose_sheet.h"

static const Inks INKS = {{
    ['G'] = OPAQUE(STONE_2),
    ['g'] = OPAQUE(STONE_1),
    ['d'] = OPAQUE(STONE_0),
    ['w'] = OPAQUE(STONE_3),
    ['e'] = OPAQUE(GOLD),
    ['n'] = OPAQUE(0x0E0C18),
    ['t'] = OPAQUE(WHITE),
}};

// clang-format off
static const Drawing SIDE_HEAD = {{
    ".....G.d..",
    "....GGdd..",
    "...GGGgggd",
    "..GdeGgggg",
    "nGGGGgwggg",
    ".wtnwwwwgg",
    "..www.www.",
}};
static const Drawing SIDE_HEAD_COWED = {{
    "..........",
    "..........",
    "....GGGddd",
    "...GtnGggd",
    "nGGGGgwggg",
    ".wwwwwwwgg",
    "......www.",
}};
static const Drawing SIDE_HEAD_RAISED = {{
    "..n......",
    "..GG.....",
    "w.GGG....",
    "wwnGGG...",
    ".wwGdGgdd",
    "..wwGggd.",
    "..wwwggg.",
    "..wwwgggd",
    "...wwgggd",
    "...wwgggd",
}};
static const Drawing SIDE_BODY = {{
    ".d.d.d......",
    "dddddddddd..",
    "GGdGgddgddd.",
    "gGGgggggGGgg",
    "wggggggggGgg",
    "wwggwww..ggg",
}};
static const Drawing SIDE_HAUNCHES = {{
    "wwGggdd....",
    "wwGgggdd...",
    ".wGggGGdd..",
    ".Gg.gGGgd..",
    ".Gg.gGggg..",
    ".Gg.ggggggd",
    "wwGwwwgg.dd",
}};
static const Drawing SIDE_TAIL = {{
    "dd... dd... dd... dd... dd...",
    ".Ggd. .Ggd. .Gggd .Ggd. .Gd..",
    ".gGgd .gGgd .gGgd .gGgd .gGd.",
    "..ggd ..ggd ...gd ..ggd .ggd.",
    "...d. ....d ..... ...d. ..dd.",
}};
static const Drawing SIDE_TAIL_STREAMING = {{
    "..GG. ..GGd ..... ..... ..GGd",
    "dGggd dGggd dGGg. dGGgd dGggd",
    ".gg.. .g... .gggd .ggg. .g...",
}};
static const Drawing SIDE_TAIL_TUCKED = {{
    "..d",
    "..d",
    ".dd",
    "dd.",
}};
static const Drawing SIDE_LEGS = {{
    "....Gg.......Gg... ....Ggd.....dGg... ....Gg.......Gg... ....dGg.....Ggd...",
    "....G.d.....d.g... ...G...d...d..gg.. ....Gd.......dg... ...d..G....G..dd..",
    "....G.d.....d.G... ..G....d..d.....G. ....G.d.....d.G... ..d....G..G.....d.",
    "...ww.d....ddww... .ww...dd.dd....ww. ...ww........ww... .dd...ww.ww....dd.",
}};
static const Drawing SIDE_LEGS_GALLOP = {{
    "....Gg.......Gg... ..GGgd.......dGg.. ....Ggd......Gg... .....Ggd...dGg.... ....Gg......dGg...",
    "....G.d.....d.g... wwGdd.........ddGw ...G.d.......d.G.. ......Gd..dG...... ...Gd.......d.G...",
    "....G.d.....d.G... .................. ..G..d........d.w. .......wwww....... ..w........d..G...",
    "...ww.d....ddww... .................. .ww............... .................. .............ww...",
}};

static const Drawing FRONT_HEAD = {{
    ".G.......g.",
    ".GG.....gg.",
    ".GdGGdggdg.",
    ".GGGGdgggg.",
    "wGedGGgdegw",
    "wwGeGGgegww",
    ".wwwGGgwww.",
    "...wGngw...",
    "....tnt....",
}};
static const Drawing FRONT_HEAD_COWED = {{
    "...........",
    "...........",
    "...GGdgg...",
    "GdGGGdgggdg",
    ".GGtGGgtgg.",
    "wwGnGGgngww",
    ".wwwGGgwww.",
    "...wGngw...",
    "....www....",
}};
static const Drawing FRONT_HEAD_RAISED = {{
    ".....n.....",
    "....GGg....",
    "....wnw....",
    "...GnnnG...",
    "G.GdwnwdG.g",
    "GGGwwwwwggg",
    ".GGwwwwwgg.",
    ".GgwwwwwGg.",
    "..gGwwwGg..",
}};
static const Drawing BACK_HEAD = {{
    ".G.....g.",
    ".GG...gg.",
    ".GgGdggd.",
    "GGGgdgggg",
    "wGGGGGggw",
    ".ddddddd.",
}};
static const Drawing END_BODY = {{
    "..Gdddg..",
    ".GGdddgg.",
    "GGgdddggd",
    "GGggdgggd",
    ".Gggdggd.",
    ".Ggwwwgd.",
    ".GgwwwGd.",
    ".Gg.w.gd.",
}};
static const Drawing BACK_BODY = {{
    "GGgdddggd",
    "GGgdddggd",
    ".Ggdddgd.",
    ".Gggdggd.",
    "GGggdgggd",
    "GGgggggdd",
    ".Gg...gd.",
}};
static const Drawing END_TAIL = {{
    ".dwd. .dwd. .dwd. .dwd. .dwd.",
    "dwwGd wwGd. dwwGd .dwwG dwwGd",
    "dwGGd wGGd. dwGGd .dwGG dwGGd",
    ".wGg. wGg.. .wGg. ..wGg .wGg.",
    "..w.. w.... ..w.. ....w ..w..",
}};
static const Drawing END_LEGS = {{
    "Gg...Gg Gg...Gg Gg...Gg Gg...Gg Gg...Gg",
    "Gg...Gg Gg...ww Gg...Gg ww...Gg Gg...Gg",
    "ww...ww ww..... ww...ww .....ww ww...ww",
}};

#define GOING_AWAY(head_y, ...) \
    {{{&END_LEGS, {9, 16}, {0}}, {&BACK_HEAD, {8, (head_y)}, {0, 1, 0, 1, 0}}, \
      {&BACK_BODY, {8, 9}, {0}}, __VA_ARGS__}}
#define COMING(head, head_y) \
    {{{&END_LEGS, {9, 16}, {0}}, {&END_TAIL, {10, 3}, {0}}, {&END_BODY, {8, 8}, {0}}, \
      {&(head), {7, (head_y)}, {0, 1, 0, 1, 0}}}}
#define BOUND {0, -2, -1, 0, -1}

static const PoseRow POSES[WOLF_ROWS] = {
    [WOLF_PROWLS] = {{
        GOING_AWAY(4, {&END_TAIL, {10, 13}, {0}}),
        {{{&SIDE_LEGS, {4, 15}, {0}},
          {&SIDE_TAIL, {19, 11}, {0}},
          {&SIDE_BODY, {8, 9}, {0}},
          {&SIDE_HEAD, {1, 8}, {-2, 0, 1, 0, 1}}}},
        COMING(FRONT_HEAD, 6),
    }},
    [WOLF_LEAPS] = {{
        GOING_AWAY(4, {&END_TAIL, {10, 12}, BOUND}),
        {{{&SIDE_LEGS_GALLOP, {4, 15}, BOUND},
          {&SIDE_TAIL_STREAMING, {19, 10}, BOUND},
          {&SIDE_BODY, {8, 9}, BOUND},
          {&SIDE_HEAD, {1, 7}, BOUND}}},
        COMING(FRONT_HEAD, 4),
    }},
    [WOLF_DRAGS] = {{
        GOING_AWAY(5, {&END_TAIL, {10, 11}, {0}}),
        {{{&SIDE_LEGS, {4, 15}, {0}},
          {&SIDE_TAIL_STREAMING, {19, 9}, {0}},
          {&SIDE_BODY, {8, 9}, {0}},
          {&SIDE_HEAD, {1, 10}, {0, 1, 0, 1, -1}}}},
        COMING(FRONT_HEAD, 9),
    }},
    [WOLF_FLEES] = {{
        GOING_AWAY(6, {&SIDE_TAIL_TUCKED, {10, 14}, {0}}),
        {{{&SIDE_LEGS_GALLOP, {4, 15}, BOUND},
          {&SIDE_TAIL_TUCKED, {18, 12}, BOUND},
          {&SIDE_BODY, {8, 9}, BOUND},
          {&SIDE_HEAD_COWED, {1, 8}, BOUND}}},
        COMING(FRONT_HEAD_COWED, 7),
    }},
    [WOLF_HOWLS] = {{
        {{{&BACK_BODY, {8, 11}, {0}}, {&BACK_HEAD, {8, 6}, {0}}, {&END_TAIL, {10, 14}, {0}}}},
        {{{&SIDE_TAIL_STREAMING, {17, 16}, {0}},
          {&SIDE_HAUNCHES, {8, 12}, {0}},
          {&SIDE_HEAD_RAISED, {5, 2}, {0, 0, 1, 1, 0}}}},
        COMING(FRONT_HEAD_RAISED, 2),
    }},
};
// clang-format on

// A red rim shows its grey coat against rocks and in the dark.
void paint_wolf(Canvas *canvas, Cell cell) {
    Canvas wolf = canvas_make(canvas->width - 2, canvas->height - 2);
    paint_pose(&wolf, &POSES[cell.row], cell.column, &INKS, false);
    canvas_paste(canvas, &wolf, (Vec){1, 1}, 1);
    canvas_rim(canvas, &wolf, TRANSLUCENT(0xFF5048, 170));
    canvas_release(&wolf);
}
