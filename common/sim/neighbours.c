#include "sim/neighbours.h"

#include "sim/tuning.h"

enum {
    REACH = NEIGHBOUR_REACH * QUARTERS,
    ROOM = ELBOW_ROOM * QUARTERS,
    EACH_SIDE = LANE_COUNT / 2,
};

// One sheep, the same in every lane.
typedef struct {
    Vecs position;
    Vecs path;          // the diameter of the circle ahead of it, in quarter pixels
    Lanes leader_alarm; // it follows those that are more alarmed than this
} Observer;

// Eight others, one in each lane.
typedef struct {
    Vecs position, lead;
    Lanes alarm;
} Others;

LANES_INLINE Others others_around(const FlockOrder *order, int32_t rank) {
    const int32_t at = rank - EACH_SIDE;
    return (Others){{lanes_load(order->soon_x + at), lanes_load(order->soon_y + at)},
                    {lanes_load(order->lead_x + at), lanes_load(order->lead_y + at)},
                    lanes_load(order->alarm + at)};
}

LANES_INLINE Lanes beside(const int16_t *own) {
    return lanes_load_halves(own - EACH_SIDE, own + 1);
}

LANES_INLINE Others others_beside(const FlockOrder *order, int32_t rank) {
    return (Others){{beside(order->soon_x + rank), beside(order->soon_y + rank)},
                    {beside(order->lead_x + rank), beside(order->lead_y + rank)},
                    beside(order->alarm + rank)};
}

// What one sheep has sensed so far, with a lane for each of eight others.
typedef struct {
    Vecs company, lead, jostle;
    Lanes alarm;
    Lanes obstruction; // REACH² less the squared distance, if the other is in its way
} Tally;

LANES_INLINE void heed(Tally *sum, const Observer *self, Others others) {
    const Vecs to = vecs_between(self->position, others.position, REACH);
    const Lanes squared = to.x * to.x + to.y * to.y;
    const Lanes closeness = REACH * REACH - squared;
    const Lanes near = closeness > 0;
    const Vecs to_near = vecs_where(near, to);

    const Lanes alarm = others.alarm & near;

    sum->company = vecs_add(sum->company, to_near);
    sum->lead = vecs_add(sum->lead, vecs_where(alarm > self->leader_alarm, others.lead));
    sum->alarm = lanes_max(sum->alarm, alarm);

    const Lanes overlap = lanes_max(closeness - (REACH * REACH - ROOM * ROOM), lanes_of(0)) >> 1;
    const Lanes shove = lanes_high_product(overlap, overlap);
    sum->jostle = vecs_sub(sum->jostle, (Vecs){to_near.x * shove, to_near.y * shove});

    const Lanes in_path = to_near.x * self->path.x + to_near.y * self->path.y > squared;
    sum->obstruction = lanes_max(sum->obstruction, closeness & in_path);
}

// The tallies of eight sheep, field by field.
typedef struct {
    Lanes x[LANE_COUNT], y[LANE_COUNT];
} VecRows;

typedef struct {
    VecRows company, lead, jostle;
    Lanes alarm[LANE_COUNT], obstruction[LANE_COUNT];
} Tallies;

LANES_INLINE void set_row(VecRows *rows, int32_t row, Vecs v) {
    rows->x[row] = v.x;
    rows->y[row] = v.y;
}

LANES_INLINE Vecs sum_each(const VecRows *rows, int32_t limit) {
    const Vecs sums = {lanes_reduce_each(rows->x, lanes_add),
                       lanes_reduce_each(rows->y, lanes_add)};
    return vecs_clamp(sums, limit);
}

static void tally(const FlockOrder *order, int32_t first, Vecs aims, Tallies *tallies) {
    const Vecs paths = vecs_along(aims, lanes_of(PATH_LENGTH * QUARTERS));
    const Lanes leader_alarms =
        lanes_share(lanes_load(order->alarm + first), lanes_of(LEADER_ALARM));
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        const int32_t rank = first + i;
        const Observer self = {vecs_of((Vec){order->soon_x[rank], order->soon_y[rank]}),
                               vecs_of(vecs_get(&paths, i)), lanes_of(leader_alarms[i])};
        Tally sum = {0};
        heed(&sum, &self, others_around(order, order->above[rank]));
        heed(&sum, &self, others_beside(order, rank));
        heed(&sum, &self, others_around(order, order->below[rank]));
        set_row(&tallies->company, i, sum.company);
        set_row(&tallies->lead, i, sum.lead);
        set_row(&tallies->jostle, i, sum.jostle);
        tallies->alarm[i] = sum.alarm;
        tallies->obstruction[i] = sum.obstruction;
    }
}

// A sheep slows as it comes up behind another, which is what keeps a crowd from piling up.
static Lanes freedom(Lanes obstruction) {
    enum {
        STOPPED = QUEUE_GAP * QUEUE_GAP * QUARTERS * QUARTERS,
        SPAN = FREE_GAP * FREE_GAP * QUARTERS * QUARTERS - STOPPED,
    };
    const Lanes room = lanes_clamp(lanes_of(REACH * REACH - STOPPED) - obstruction, 0, SPAN);
    return lanes_high_product(room, lanes_of(UNIT * 65536 / SPAN));
}

Neighbours sense_neighbours(const FlockOrder *order, int32_t first, Vecs aims) {
    Tallies tallies;
    tally(order, first, aims, &tallies);
    // Many leaders count for no more than one in a panic.
    const Vecs lead = sum_each(&tallies.lead, 15 * UNIT);
    return (Neighbours){
        .company = sum_each(&tallies.company, UNIT),
        .lead =
            vecs_along(vecs_direction(lead), lanes_min(vecs_length(lead), lanes_of(WEIGHT_LEAD))),
        .jostle = sum_each(&tallies.jostle, 4 * UNIT),
        .alarm = lanes_reduce_each(tallies.alarm, lanes_max),
        .freedom = freedom(lanes_reduce_each(tallies.obstruction, lanes_max)),
    };
}
