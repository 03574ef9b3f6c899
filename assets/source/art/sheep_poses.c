// The sheep.  W w v u  fleece, light to dark   m  paint mark   F f d  face and ears
//             e  eyes   p  nose   l  legs   L  ear tips, or horns
//             H h  horns   s  a ragged skirt: only black sheep have these
#include "pose_sheet.h"

// clang-format off
static const Drawing SIDE_FLEECE = {{
    "...WW.WW...",
    ".WWWWWWWww.",
    "WWWWwWmmwww",
    "WWwWWwwmwvw",
    "wWWwwvwwwv.",
    "vwwvwwwvvu.",
    ".vvvvuvvuu.",
    ".suusuusus.",
    "..s.s.s.s..",
}};
static const Drawing SIDE_HEAD = {{
    ".H..HH.",
    ".HhHhhH",
    "..WWhvH",
    ".FFWhhu",
    "FFefddv",
    "FFffu..",
    "pffu...",
}};
static const Drawing SIDE_HEAD_GRAZING = {{
    ".H..HH. .H..HH. .H..HH. .H..HH. .H..HH.",
    ".HhHhhH .HhHhhH .HhHhhH .HhHhhH .HhHhhH",
    "..WWh.H ..WWh.H ..WWh.H ..WWh.H ..WWh.H",
    ".FFWhh. .FFddh. .FFddh. .FFdhh. .FFddh.",
    "FFefdd. .Fefu.. .Fefu.. .Fefd.. .Fefu..",
    "Ffffv.. .Fff... .Fff... .Fffu.. .Fff...",
    "pffv... .pf.... pff.... .pf.... pff....",
}};
static const Drawing SIDE_LEGS = {{
    "..l.l..l.l. ..l.l..l.l. ..l.l..l.l. ..l.l..l.l. ..l.l..l.l.",
    "..l.l..l.l. .l..l..l..l ..l.l..l.l. ..l.l..l.l. ..l.l..l.l.",
    "..l.l..l.l. .l.....l... ..l.....l.. ....l....l. ...l...l...",
}};
static const Drawing SIDE_LEGS_STILL = {{
    "..l.l..l.l.",
    "..l.l..l.l.",
    "..l.l..l.l.",
}};
static const Drawing SIDE_LEGS_BOUNDING = {{
    "..l.l..l.l. ..ll....ll. ..ll....ll. ...ll..ll.. ..ll....ll.",
    "..l.l..l.l. ll.......ll .ll......ll ...ll..ll.. .ll.....ll.",
    "..l.l..l.l. ........... .ll........ ....llll... ........ll.",
}};

static const Drawing FRONT_FLEECE = {{
    "...WW.Ww...",
    "..WWWWWww..",
    ".WWWwWmmww.",
    "WWwWWwwmwvv",
    "WWWwwwvwwvv",
    "wwwvwwwvvuu",
    ".vvwwvvvuu.",
    ".vvvvuvuuu.",
    ".s.uusuu.s.",
}};
static const Drawing FRONT_HEAD = {{
    "H...........H",
    "HH.........hh",
    ".HHH.....Hhh.",
    "...hhWWWhh...",
    "..ddFFWffdd..",
    "....FeFef....",
    "....FFfffu...",
    "....vFffu....",
    ".....fpf.....",
}};
static const Drawing BACK_FLEECE = {{
    "..WW...ww..",
    ".WWWWWwwwv.",
    "WWWWwWmmwvv",
    "WWwWWwwmwvv",
    ".WWwwwvwvu.",
    ".wvwwwvvuu.",
    ".svvvuvuus.",
    ".s.s...s.s.",
}};
static const Drawing BACK_HEAD = {{
    "H....WWw....h",
    "HLLLHWwvhLLLh",
    "..HLFFffdLh..",
    ".....ffd.....",
}};
static const Drawing BACK_TAIL = {{
    "vWu. Wwu. vWu. vwW. vWu.",
    "uwu. uu.. uwu. .uu. uwu.",
    ".u.. .... .u.. .... .u..",
}};
static const Drawing END_LEGS = {{
    "l...l l...l l...l l...l l...l",
    "l...l l...l l...l l...l l...l",
    "l...l l.... l...l ....l l...l",
}};
static const Drawing END_LEGS_STILL = {{
    "l...l",
    "l...l",
    "l...l",
}};
static const Drawing END_LEGS_BOUNDING = {{
    "l...l l...l l...l .l.l. l...l",
    "l...l l...l l...l .l.l. l...l",
    "l...l ..... l.... .l.l. ....l",
}};

const PoseRow SHEEP_POSES[SHEEP_ROWS] = {
    [SHEEP_WALKS] = {{
        {{{&END_LEGS, {5, 11}, {0}},
          {&BACK_HEAD, {1, 1}, {0, 1, 0, 1, 0}},
          {&BACK_FLEECE, {2, 4}, {0}},
          {&BACK_TAIL, {6, 8}, {0}}}},
        {{{&SIDE_LEGS, {2, 11}, {0}},
          {&SIDE_FLEECE, {3, 3}, {0}},
          {&SIDE_HEAD, {1, 1}, {0, 1, 0, 1, 0}}}},
        {{{&END_LEGS, {5, 11}, {0}},
          {&FRONT_FLEECE, {2, 3}, {0}},
          {&FRONT_HEAD, {1, 1}, {0, 1, 0, 1, 0}}}},
    }},
    [SHEEP_RUNS] = {{
        {{{&END_LEGS_BOUNDING, {5, 11}, {0, -1, 0, 0, 0}},
          {&BACK_HEAD, {1, 1}, {0, 0, 0, 1, 0}},
          {&BACK_FLEECE, {2, 4}, {0, -1, -1, 0, 0}},
          {&BACK_TAIL, {6, 8}, {0, -1, -2, 0, 0}}}},
        {{{&SIDE_LEGS_BOUNDING, {2, 11}, {0, -2, -1, 0, -1}},
          {&SIDE_FLEECE, {3, 3}, {0, -2, -1, 0, -1}},
          {&SIDE_HEAD, {1, 1}, {-1, -1, 0, 1, -1}}}},
        {{{&END_LEGS_BOUNDING, {5, 11}, {0, -1, 0, 0, 0}},
          {&FRONT_FLEECE, {2, 3}, {0, -2, -1, 0, -1}},
          {&FRONT_HEAD, {1, 1}, {-1, -1, 0, 1, -1}}}},
    }},
    [SHEEP_GRAZES] = {{
        {{{&END_LEGS_STILL, {5, 11}, {0}},
          {&BACK_HEAD, {1, 1}, {0, 1, 1, 2, 1}},
          {&BACK_FLEECE, {2, 4}, {0}},
          {&BACK_TAIL, {6, 8}, {0}}}},
        {{{&SIDE_LEGS_STILL, {2, 11}, {0}},
          {&SIDE_FLEECE, {3, 3}, {0}},
          {&SIDE_HEAD_GRAZING, {1, 6}, {-3, 0, 0, 0, 0}}}},
        {{{&END_LEGS_STILL, {5, 11}, {0}},
          {&FRONT_FLEECE, {2, 3}, {0}},
          {&FRONT_HEAD, {1, 4}, {-2, 1, 0, 1, 0}}}},
    }},
    [SHEEP_LIES] = {{
        {{{&BACK_HEAD, {1, 4}, {0, 0, 1, 1, 0}},
          {&BACK_FLEECE, {2, 6}, {0}},
          {&BACK_TAIL, {6, 10}, {0}}}},
        {{{&SIDE_FLEECE, {3, 5}, {0}},
          {&SIDE_HEAD, {1, 5}, {0, 0, 1, 1, 0}}}},
        {{{&FRONT_FLEECE, {2, 5}, {0}},
          {&FRONT_HEAD, {1, 4}, {0, 0, 1, 1, 0}}}},
    }},
};
// clang-format on
