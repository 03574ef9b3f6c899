// The waves that show a bark or a howl, exactly as far and wide as it frightens. A Classic bark is
// a ring.
#pragma once

#include "view/easel/easel.h"

enum { MAX_WAVES = 3 * MAX_DOGS };

typedef struct {
    KindId kind; // KIND_BARK or KIND_HOWL
    Point origin;
    uint8_t heading;
    float remaining; // the share of its life; one with none is free
} WaveFront;

// Begins zeroed.
typedef struct {
    WaveFront pool[MAX_WAVES];
    int32_t next; // the oldest, which the next wave replaces
} Waves;

void waves_add(Waves *waves, KindId kind, Point origin, uint8_t heading);
void waves_age(Waves *waves, float seconds);
void waves_draw(const Waves *waves, Rules rules, const Easel *easel);

void wave_draw_ring(const Easel *easel, Point centre, float radius, Colour colour);
