#include "view/figures/looks.h"

#include "view/figures/animals.h"
#include "view/space/noise.h"
#include "view/space/wind.h"

static const float THINNEST = 0.35F; // the opacity of a cover with the player's dog beneath

enum {
    GAUGE_PIPS = 6,
    GAUGE_WIDTH = 3 * GAUGE_PIPS,
};

static Run run_of(const Piece *piece) {
    return piece->box.width >= piece->box.height ? RUNS_ACROSS : RUNS_AWAY;
}

static Vec tiles_of(const Piece *piece) {
    return (Vec){piece->box.width / TILE_SIZE, piece->box.height / TILE_SIZE};
}

// A bridge, gate or bramble may be as large as the level, so only these tiles of it are drawn.
static Box tiles_in_sight(const Piece *piece, const Easel *easel) {
    const Box sight = box_grown(camera_sight(easel->camera), 2 * TILE_SIZE, 2 * TILE_SIZE);
    const Box near = squares_under(
        (Box){sight.x - piece->box.x, sight.y - piece->box.y, sight.width, sight.height},
        TILE_SIZE);
    const Vec first = {max32(near.x, 0), max32(near.y, 0)};
    const Vec end = {min32(near.x + near.width, tiles_of(piece).x),
                     min32(near.y + near.height, tiles_of(piece).y)};
    return (Box){first.x, first.y, max32(end.x - first.x, 0), max32(end.y - first.y, 0)};
}

static Point place_of_tile(const Piece *piece, Vec tile) {
    return point_plus(piece->place, point_at(tile), TILE_SIZE);
}

static Point middle_of(const Piece *piece) {
    return moved(piece->place, (float)piece->box.width / 2, (float)piece->box.height / 2);
}

static float jolt(const Piece *piece, int32_t phase) {
    return piece->shaken > 0 ? (float)(((int32_t)(piece->shaken * 24) + phase) % 2 * 2 - 1) : 0;
}

static void put_thinned(const Piece *piece, const Easel *easel, SheetId sheet, Cell cell,
                        Point place) {
    easel_put_lit(easel, sheet, cell, place,
                  faded(easel_light(easel, sheet, place), 1 - piece->thinned * (1 - THINNEST)));
}

static void draw_trunk(const Piece *piece, const Easel *easel) {
    if (!piece->in_wood) {
        easel_put(easel, SHEET_TREE,
                  (Cell){TREE_TRUNKS, piece->rank % SHEETS[SHEET_TREE].columns, false},
                  piece->place);
    }
}

// It leans as the gusts that cross the grass reach it.
static void draw_crown(const Piece *piece, const Easel *easel) {
    const Cell cell = {TREE_CROWNS, piece->rank % SHEETS[SHEET_TREE].columns, false};
    const int32_t gust = wind_at(box_middle(piece->box), easel->outdoors);
    const Point leaning = moved(piece->place, (float)min32(gust, 4) / 4, 0);
    put_thinned(piece, easel, SHEET_TREE, cell, leaning);
}

static void draw_boulder(const Piece *piece, const Easel *easel) {
    easel_put(easel, SHEET_BOULDER, (Cell){.column = piece->rank % SHEETS[SHEET_BOULDER].columns},
              piece->place);
}

static void draw_barn(const Piece *piece, const Easel *easel) {
    const Point clear_of_lamps = moved(piece->place, -48, -32);
    easel_put_lit(easel, SHEET_BARN, (Cell){.row = piece->rank % BARN_STYLES}, piece->place,
                  easel_light(easel, SHEET_BARN, clear_of_lamps));
    if (easel_has_lamps(easel)) {
        easel_put_lit(easel, SHEET_BARN, (Cell){.column = 1}, piece->place, PLAIN_LIGHT);
    }
}

static void draw_cave(const Piece *piece, const Easel *easel) {
    easel_put(easel, SHEET_CAVE, (Cell){0}, piece->place);
}

static void draw_bridge_shadow(const Piece *piece, const Easel *easel) {
    const Vec fall = run_of(piece) == RUNS_ACROSS ? (Vec){6, 24} : (Vec){16, 6};
    const Box shadow = {fall.x / 2, 0, piece->box.width + fall.x / 2, piece->box.height + fall.y};
    easel_fill(easel, piece->place, shadow, TRANSLUCENT(SHADE, 96));
}

static void draw_bridge(const Piece *piece, const Easel *easel) {
    const Vec tiles = tiles_of(piece);
    const Box seen = tiles_in_sight(piece, easel);
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        const Vec tile = box_cell(seen, i);
        Cell cell = {.row = (int32_t)run_of(piece)};
        for (Facing side = FACING_RIGHT; side <= FACING_UP; side++) {
            cell.column |=
                !box_contains((Box){0, 0, tiles.x, tiles.y}, vec_add(tile, facing_step(side)))
                << side;
        }
        put_thinned(piece, easel, SHEET_BRIDGE, cell, place_of_tile(piece, tile));
    }
}

static void draw_emblem(const Piece *piece, const Easel *easel, Point middle) {
    easel_put_lit(easel, SHEET_EMBLEM, (Cell){.column = link_emblem(piece->link)}, middle,
                  PLAIN_LIGHT);
}

static void draw_pier(const Piece *piece, const Easel *easel, Point foot) {
    easel_put(easel, SHEET_GATEPOST, (Cell){0}, foot);
    draw_emblem(piece, easel, moved(foot, 0, -5));
}

// The piers stand on the walls at either end.
static void draw_gate(const Piece *piece, const Easel *easel) {
    const bool across = run_of(piece) == RUNS_ACROSS;
    const Point middle = middle_of(piece);
    const Point first =
        across ? (Point){piece->place.x - 7, middle.y + 2} : (Point){middle.x, piece->place.y - 4};
    const Point last = across ? moved(first, (float)piece->box.width + 14, 0)
                              : moved(first, 0, (float)piece->box.height + 16);
    const Cell cell = {(int32_t)run_of(piece),
                       (int32_t)lroundf(piece->state.amount * (GATE_FRAMES - 1)), false};
    const Box seen = tiles_in_sight(piece, easel);
    draw_pier(piece, easel, first);
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        easel_put(easel, SHEET_GATE, cell, place_of_tile(piece, box_cell(seen, i)));
    }
    draw_pier(piece, easel, last);
}

static void draw_plate(const Piece *piece, const Easel *easel) {
    const bool pressed = piece->state.state == THING_ACTIVE;
    easel_put(easel, SHEET_PLATE, (Cell){.column = pressed}, piece->place);
    draw_emblem(piece, easel, moved(middle_of(piece), 0, pressed ? 0 : -3));
}

// Its tiles wear at slightly different rates, but none is flat until all are.
static void draw_bramble(const Piece *piece, const Easel *easel) {
    const Box seen = tiles_in_sight(piece, easel);
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        const Vec tile = box_cell(seen, i);
        const uint32_t bits = scatter(piece->box.x + tile.x, piece->box.y + tile.y, 0);
        const float stage = 1 + piece->state.amount * (BRAMBLE_STAGES - 2) + (float)(bits % 8) / 10;
        const Cell cell = {(int32_t)(bits >> 8) % SHEETS[SHEET_BRAMBLE].rows,
                           piece->state.state == THING_GONE ? 0 : (int32_t)stage, false};
        const Point place = place_of_tile(piece, tile);
        easel_put(easel, SHEET_BRAMBLE, cell,
                  moved(place, jolt(piece, tile.x + tile.y) + (float)((bits >> 24) % 5) - 2,
                        (float)((bits >> 16) % 5) - 2));
    }
}

static WolfRow wolf_row(ThingState state) {
    static const WolfRow rows[THING_STATES] = {[WOLF_HOWLING] = WOLF_HOWLS,
                                               [WOLF_POUNCING] = WOLF_LEAPS,
                                               [WOLF_DRAGGING] = WOLF_DRAGS,
                                               [WOLF_FLEEING] = WOLF_FLEES};
    return rows[state];
}

static void draw_wolf(const Piece *piece, const Easel *easel) {
    if (piece->state.visible) {
        Figure figure = piece->state.figure;
        if (piece->state.state == WOLF_HOWLING) { // which reads best from the side
            figure.facing = figure.facing == FACING_RIGHT ? FACING_RIGHT : FACING_LEFT;
            figure.stride = beat_at(easel->now, 120 * MILLISECOND, RUNNING_FRAMES);
        }
        easel_put_lit(easel, SHEET_WOLF,
                      figure_cell((int32_t)wolf_row(piece->state.state), &figure, figure.stride),
                      moved(piece->place, jolt(piece, 0), 0), PLAIN_LIGHT);
    }
}

static void draw_gauge(const Easel *easel, Point middle, float amount, Colour colour) {
    const int32_t left = -GAUGE_WIDTH / 2;
    easel_fill(easel, middle, (Box){left - 1, -1, GAUGE_WIDTH + 1, 4}, OPAQUE(INK));
    const int32_t full = (int32_t)ceilf(amount * 2 * GAUGE_PIPS - 0.1F);
    for (int32_t pip = 0; pip < GAUGE_PIPS; pip++) {
        for (int32_t half = 0; half < 2; half++) {
            easel_fill(easel, middle, (Box){left + 3 * pip + half, 0, 1, 2},
                       2 * pip + half < full ? colour : OPAQUE(STONE_0));
        }
    }
}

// A waiting wolf is two eyes in the mouth of its cave.
static void draw_nerve(const Piece *piece, const Easel *easel) {
    const ThingState state = piece->state.state;
    if (state == THING_WAITING) {
        const Cell eyes = {EFFECT_EYES, beat_at(easel->now, 170 * MILLISECOND, SHEET_FRAMES),
                           false};
        easel_put_lit(easel, SHEET_EFFECTS, eyes, moved(piece->place, 0, 15), PLAIN_LIGHT);
    } else if (piece->state.visible && state != WOLF_FLEEING && state != WOLF_ENTERING) {
        draw_gauge(easel, moved(piece->place, 8, -8), piece->state.amount,
                   OPAQUE(piece->shaken > 0 ? WHITE : RED));
    }
}

static void draw_wear(const Piece *piece, const Easel *easel) {
    if (piece->state.state != THING_GONE && piece->state.amount < 1) {
        draw_gauge(easel, middle_of(piece), piece->state.amount,
                   OPAQUE(piece->shaken > 0 ? WHITE : GOLD));
    }
}

static void draw_cart(const Piece *piece, const Easel *easel) {
    const Figure *figure = &piece->state.figure;
    if (piece->state.visible) {
        easel_put(easel, SHEET_CART,
                  (Cell){(int32_t)figure->facing, max32(figure->stride, 0) % RUNNING_FRAMES, false},
                  piece->place);
    }
}

typedef void Painter(const Piece *piece, const Easel *easel);

// The body goes on its kind's layer. Some kinds have a second part, on another.
static const struct {
    Painter *body, *part;
    DrawLayer part_layer;
} LOOKS[KIND_COUNT] = {
    [KIND_TREE] = {draw_trunk, draw_crown, LAYER_OVER_ANIMALS},
    [KIND_BOULDER] = {.body = draw_boulder},
    [KIND_BARN] = {.body = draw_barn},
    [KIND_CAVE] = {.body = draw_cave},
    [KIND_BRIDGE] = {draw_bridge, draw_bridge_shadow, LAYER_GROUND},
    [KIND_GATE] = {.body = draw_gate},
    [KIND_PLATE] = {.body = draw_plate},
    [KIND_BRAMBLE] = {draw_bramble, draw_wear, LAYER_HUD},
    [KIND_WOLF] = {draw_wolf, draw_nerve, LAYER_HUD},
    [KIND_CART] = {.body = draw_cart},
};

void piece_draw(const Piece *piece, DrawLayer layer, const Easel *easel) {
    if (LOOKS[piece->kind].body != NULL && layer == kind_of(piece->kind)->layer) {
        LOOKS[piece->kind].body(piece, easel);
    }
    if (LOOKS[piece->kind].part != NULL && layer == LOOKS[piece->kind].part_layer) {
        LOOKS[piece->kind].part(piece, easel);
    }
}
