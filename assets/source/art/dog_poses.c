// The collie.  C c d  coat, light to dark   m  patches   t  points    w v  white and its shade
//              n  nose and eyes             p  tongue    S s  neckerchief
#include "pose_sheet.h"

// clang-format off
static const Drawing SIDE_HEAD = {{
    "...CC.mm",
    "..wCccm.",
    "..wnwcc.",
    "nwwwwtcS",
    ".vwwvSSs",
    "....Ss..",
}};
static const Drawing SIDE_HEAD_LOW = {{
    "....Ccmm",
    "..wCccc.",
    "..wnwccS",
    "nwwwwtSS",
    ".vvwvSs.",
}};
static const Drawing SIDE_HEAD_BARKING = {{
    "....CCmm",
    ".n.wCcc.",
    ".wwwnwc.",
    "..wwwtcS",
    "..ppwSSs",
    ".vwwvSs.",
}};
static const Drawing SIDE_BODY = {{
    ".wwwwCCC.",
    "wwwwcmccm",
    "wwwvcmmcc",
    ".vwvvdddd",
}};
static const Drawing SIDE_BODY_LOW = {{
    "..wwwCCC.",
    ".wwwcmccm",
    "vwwvvmccd",
}};
static const Drawing SIDE_TAIL = {{
    ".ww ... .ww ... .ww",
    ".wv .ww .wv .ww .wv",
    ".cc cww cc. cww cc.",
    "cc. cc. c.. cc. c..",
}};
static const Drawing SIDE_TAIL_STREAMING = {{
    "...w ..ww .... .... ..ww",
    ".ccw cccw ccww cccw cccw",
    "cc.. c... cc.. ..ww c...",
}};
static const Drawing SIDE_TAIL_LOW = {{
    "c..",
    "cc.",
    ".cw",
}};
static const Drawing SIDE_LEGS = {{
    "...t.....t... ...td...dt... ...t.....t... ...dt...td... ...t.....t...",
    "...w.....tc.. ..w..v.v..t.. ...wv...vw... ..v..w.w..d.. ...vw...wv...",
    "..ww.....ww.. .ww........w. ...w.....w... .vv........v. ....w...w....",
}};
static const Drawing SIDE_LEGS_GALLOP = {{
    "...t.....t... .wwt.....ttc. ...td....tc.. ....td..tt... ...t....dt...",
    "...w.....tc.. wv.........ww ..wv......tw. .....wvww.... ..wv....vt...",
    "..ww.....ww.. ............. ..w.......... ............. .........w...",
}};
static const Drawing SIDE_LEGS_CREEP = {{
    "..www...wwt.. .www.v..v.tw. ..wwv...wwt.. .vv.ww.wwt.v. ...wwv...ww..",
}};
static const Drawing SIDE_SITTING = {{
    "wwwCC...",
    "wwwcmC..",
    "wwvcmmC.",
    ".wdcCccm",
    ".wdccccd",
    "ww.wwtdd",
}};
static const Drawing SIDE_TAIL_WAG = {{
    "... .w. ... ... ...",
    "... .w. ..w ... ..w",
    "... .c. .cw ... .cw",
    "..w cc. cc. ..w cc.",
    "ccw c.. c.. ccw c..",
}};

static const Drawing FRONT_HEAD = {{
    ".C.....m.",
    "CCc...mmd",
    ".CcCwcmd.",
    ".CCcwcCd.",
    ".wnwwwnv.",
    "..wwnwv..",
    "..SvwvS..",
    "...SSs...",
}};
static const Drawing FRONT_HEAD_BARKING = {{
    "CC.....mm",
    ".CcCwcmd.",
    ".CCcwcCd.",
    ".wnwwwnv.",
    "..wwnwv..",
    "..wpppv..",
    "..SwpwS..",
    "...SSs...",
}};
static const Drawing TONGUE = {{
    ". p p p p",
    ". . p . p",
}};
static const Drawing FRONT_BODY = {{
    "..Ccm..",
    ".Cccmm.",
    ".cwwwd.",
    "mwwwwvd",
    ".cvwvd.",
}};
static const Drawing FRONT_HAUNCHES = {{
    "..Ccm..",
    ".CCcmm.",
    ".vwwwv.",
    ".vwwwv.",
    ".ccccd.",
}};
static const Drawing FRONT_SITTING = {{
    "..cwwwd..",
    ".cwwwwvd.",
    ".mwwwwvd.",
    "CctvwvtdC",
    "ccwdddwdd",
    "wvw...wvw",
}};
static const Drawing END_LEGS = {{
    "t...t t...t t...t t...t t...t",
    "w...w w...v w...w v...w w...w",
    "w...w w.... ..... ....w .....",
}};
static const Drawing END_LEGS_GALLOP = {{
    "t...t t...t .t.t. t...t t...t",
    "w...w w...w .w.w. v...v w...w",
    "w...w ..... .w.w. ..... w....",
}};
static const Drawing END_LEGS_CREEP = {{
    "ct.....td ct.....td ct.....td ct.....td ct.....td",
    "ww.....ww ww....... ww.....ww .......ww ww.....ww",
}};
static const Drawing FRONT_TAIL = {{
    "....... ww..... ....... .....ww .......",
    "...w... .wc.... ...w... ....cw. ...w...",
    "...c... ..cc... ...c... ...cc.. ...c...",
    "...c... ...c... ...c... ...c... ...c...",
}};

static const Drawing BACK_HEAD = {{
    ".C.....m.",
    "CCc...mmd",
    ".CCCccmd.",
    ".Cccccdd.",
    "..ccccd..",
    "..SSSSs..",
    ".wwwSswv.",
}};
static const Drawing BACK_BODY = {{
    "wwwwwwv",
    ".wCmcv.",
    "CCmmccd",
    "ccccmmd",
    ".cdddd.",
}};
static const Drawing BACK_SITTING = {{
    "..wwwwv..",
    "..Ccmcd..",
    ".Ccmmccd.",
    "CCcccmmcd",
    "ccccccmdd",
    "wcddddddw",
}};
static const Drawing BACK_TAIL = {{
    "...C... ...C... ...C... ...C... ...C...",
    "...CC.. .wCC... ...C... ...CCw. ...C...",
    "....w.. ww..... ..ww... .....ww ...ww..",
    "....w.. ....... ..w.... ....... ....w..",
}};
static const Drawing BACK_TAIL_WAG = {{
    "....C.... ww..C.... ....C.... ....C..ww ....C....",
    "....Cww.. .wCCC.... ..wwC.... ....CCCw. ....Cww..",
}};

const PoseRow DOG_POSES[DOG_ROWS] = {
    [DOG_TROTS] = {{
        {{{&END_LEGS, {5, 11}, {0}},
          {&BACK_BODY, {4, 7}, {0}},
          {&BACK_HEAD, {3, 1}, {0, 1, 0, 1, 0}},
          {&BACK_TAIL, {4, 9}, {0}}}},
        {{{&SIDE_LEGS, {1, 10}, {0}},
          {&SIDE_TAIL, {11, 4}, {0, 0, -1, 0, -1}},
          {&SIDE_BODY, {3, 7}, {0, 0, -1, 0, -1}},
          {&SIDE_HEAD, {0, 2}, {0, 0, -1, 0, -1}}}},
        {{{&END_LEGS, {5, 11}, {0}},
          {&FRONT_BODY, {4, 7}, {0}},
          {&FRONT_HEAD, {3, 1}, {0, 1, 0, 1, 0}}}},
    }},
    [DOG_SPRINTS] = {{
        {{{&END_LEGS_GALLOP, {5, 11}, {0}},
          {&BACK_BODY, {4, 7}, {0, -1, 0, -1, 0}},
          {&BACK_HEAD, {3, 1}, {0, 0, 0, 1, 1}},
          {&BACK_TAIL, {4, 10}, {0, -1, 0, -1, 0}}}},
        {{{&SIDE_LEGS_GALLOP, {1, 10}, {0, -1, 0, 0, 0}},
          {&SIDE_TAIL_STREAMING, {11, 6}, {0, -1, -1, 0, 0}},
          {&SIDE_BODY_LOW, {3, 7}, {0, -1, 0, 0, 0}},
          {&SIDE_HEAD_LOW, {0, 4}, {0, -1, 0, 1, 0}}}},
        {{{&END_LEGS_GALLOP, {5, 11}, {0}},
          {&FRONT_TAIL, {4, 1}, {0}},
          {&FRONT_HAUNCHES, {4, 4}, {0}},
          {&FRONT_HEAD, {3, 4}, {0, -1, 0, 1, 0}}}},
    }},
    [DOG_CREEPS] = {{
        {{{&END_LEGS_CREEP, {3, 10}, {0}},
          {&BACK_BODY, {4, 8}, {0}},
          {&BACK_HEAD, {3, 3}, {0}},
          {&BACK_TAIL, {4, 10}, {0}}}},
        {{{&SIDE_LEGS_CREEP, {1, 12}, {0}},
          {&SIDE_TAIL_LOW, {11, 9}, {0}},
          {&SIDE_BODY_LOW, {3, 9}, {0, 0, -1, 0, -1}},
          {&SIDE_HEAD_LOW, {0, 7}, {0}}}},
        {{{&END_LEGS_CREEP, {3, 12}, {0}},
          {&FRONT_TAIL, {4, 2}, {0}},
          {&FRONT_HAUNCHES, {4, 5}, {0}},
          {&FRONT_HEAD, {3, 6}, {0}}}},
    }},
    [DOG_SITS] = {{
        {{{&BACK_SITTING, {3, 7}, {0}},
          {&BACK_HEAD, {3, 1}, {0}},
          {&BACK_TAIL_WAG, {3, 12}, {0}}}},
        {{{&SIDE_TAIL_WAG, {11, 8}, {0}},
          {&SIDE_SITTING, {4, 7}, {0}},
          {&SIDE_HEAD, {1, 2}, {0}},
          {&TONGUE, {2, 6}, {0}}}},
        {{{&SIDE_TAIL_WAG, {11, 7}, {0}},
          {&FRONT_SITTING, {3, 8}, {0}},
          {&FRONT_HEAD, {3, 1}, {0}},
          {&TONGUE, {7, 7}, {0}}}},
    }},
    [DOG_BARKS] = {{
        {{{&END_LEGS, {5, 11}, {0}},
          {&BACK_BODY, {4, 6}, {0}},
          {&BACK_HEAD, {3, 0}, {0}},
          {&BACK_TAIL, {4, 8}, {0}}}},
        {{{&SIDE_LEGS, {1, 10}, {0}},
          {&SIDE_TAIL, {11, 3}, {0}},
          {&SIDE_BODY, {3, 7}, {0}},
          {&SIDE_HEAD_BARKING, {0, 1}, {0}}}},
        {{{&END_LEGS, {5, 11}, {0}},
          {&FRONT_BODY, {4, 7}, {0}},
          {&FRONT_HEAD_BARKING, {3, 1}, {0}}}},
    }},
};
// clang-format on
