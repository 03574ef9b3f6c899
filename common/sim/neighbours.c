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
    Vecs path; // the diameter of the circle ahead of it, in quarter pixels
} Observer;

// Eight others, one in each lane.
typedef struct {
    Vecs position, lead;
    Lanes alarm;
    Lanes in_strip; // the ranks beyond a strip's ends belong to other strips
} Others;

LANES_INLINE Others others_around(const FlockOrder *order, int32_t rank, Lanes strip) {
    const int32_t at = rank - EACH_SIDE;
    return (Others){{lanes_load(order->x + at), lanes_load(order->y + at)},
                    {lanes_load(order->lead_x + at), lanes_load(order->lead_y + at)},
                    lanes_load(order->alarm + at),
                    lanes_load(order->strip + at) == strip};
}

LANES_INLINE Lanes beside(const int16_t *own) {
    return lanes_load_halves(own - EACH_SIDE, own + 1);
}

LANES_INLINE Others others_beside(const FlockOrder *order, int32_t rank, Lanes strip) {
    // Those on its left seem a hair farther left, so that two sheep on one spot part.
    const Lanes hair = {-1, -1, -1, -1, 0, 0, 0, 0};
    const Lanes x = beside(order->x + rank);
    return (Others){{x + (hair & (x == lanes_of(order->x[rank]))), beside(order->y + rank)},
                    {beside(order->lead_x + rank), beside(order->lead_y + rank)},
                    beside(order->alarm + rank),
                    beside(order->strip + rank) == strip};
}

// Here a lane is one of the others, not one of the observers.
LANES_INLINE void heed(Neighbours *sum, const Observer *self, Others others) {
    const Vecs to = vecs_clamp(vecs_sub(others.position, self->position), REACH);
    const Lanes squared = to.x * to.x + to.y * to.y;
    const Lanes near = (squared < REACH * REACH) & others.in_strip;
    const Vecs to_near = vecs_where(near, to);

    sum->company = vecs_add(sum->company, to_near);
    sum->lead = vecs_add(sum->lead, vecs_where(near, others.lead));
    sum->alarm = lanes_max(sum->alarm, others.alarm & near);

    const Lanes overlap = lanes_max(ROOM * ROOM - squared, lanes_of(0)) >> 1;
    const Lanes shove = lanes_high_product(overlap, overlap);
    sum->jostle = vecs_sub(sum->jostle, (Vecs){to_near.x * shove, to_near.y * shove});

    const Lanes in_path = to_near.x * self->path.x + to_near.y * self->path.y > squared;
    sum->gap = lanes_max(sum->gap, (REACH * REACH - squared) & in_path);
}

Neighbours sense_neighbours(const FlockOrder *order, int32_t first) {
    const Vecs aims = {lanes_load(order->aim_x + first), lanes_load(order->aim_y + first)};
    const Vecs paths = vecs_along(aims, lanes_of(PATH_LENGTH * QUARTERS));
    struct {
        Lanes x[LANE_COUNT], y[LANE_COUNT];
    } company, lead, jostle;
    Lanes alarm[LANE_COUNT];
    Lanes gap[LANE_COUNT];
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        const int32_t rank = first + i;
        const Lanes strip = lanes_of(order->strip[rank]);
        const Observer self = {vecs_of((Vec){order->x[rank], order->y[rank]}),
                               vecs_of(vecs_get(&paths, i))};
        Neighbours sum = {0};
        heed(&sum, &self, others_around(order, order->above[rank], strip - 1));
        heed(&sum, &self, others_beside(order, rank, strip));
        heed(&sum, &self, others_around(order, order->below[rank], strip + 1));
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
