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

// Here a lane is one of the others, not one of the observers.
LANES_INLINE void heed(Neighbours *sum, const Observer *self, Others others) {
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
    sum->gap = lanes_max(sum->gap, closeness & in_path);
}

Neighbours sense_neighbours(const FlockOrder *order, int32_t first, Vecs aims) {
    const Vecs paths = vecs_along(aims, lanes_of(PATH_LENGTH * QUARTERS));
    const Lanes leader_alarms =
        lanes_share(lanes_load(order->alarm + first), lanes_of(LEADER_ALARM));
    struct {
        Lanes x[LANE_COUNT], y[LANE_COUNT];
    } company, lead, jostle;
    Lanes alarm[LANE_COUNT];
    Lanes gap[LANE_COUNT];
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        const int32_t rank = first + i;
        const Observer self = {vecs_of((Vec){order->soon_x[rank], order->soon_y[rank]}),
                               vecs_of(vecs_get(&paths, i)), lanes_of(leader_alarms[i])};
        Neighbours sum = {0};
        heed(&sum, &self, others_around(order, order->above[rank]));
        heed(&sum, &self, others_beside(order, rank));
        heed(&sum, &self, others_around(order, order->below[rank]));
        company.x[i] = sum.company.x;
        company.y[i] = sum.company.y;
        lead.x[i] = sum.lead.x;
        lead.y[i] = sum.lead.y;
        jostle.x[i] = sum.jostle.x;
        jostle.y[i] = sum.jostle.y;
        alarm[i] = sum.alarm;
        gap[i] = sum.gap;
    }
    return (Neighbours){
        .company = {lanes_reduce_each(company.x, lanes_add),
                    lanes_reduce_each(company.y, lanes_add)},
        .lead = {lanes_reduce_each(lead.x, lanes_add), lanes_reduce_each(lead.y, lanes_add)},
        .jostle = {lanes_reduce_each(jostle.x, lanes_add), lanes_reduce_each(jostle.y, lanes_add)},
        .alarm = lanes_reduce_each(alarm, lanes_max),
        .gap = REACH * REACH - lanes_reduce_each(gap, lanes_max),
    };
}
