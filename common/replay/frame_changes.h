// All of a frame but its flock and overview, as MessagePack differences from the frame before.
#pragma once

#include "protocol/packing.h"
#include "sim/frame.h"

enum { MAX_FRAME_CHANGES_SIZE = 8 << 10 };

// Turns `frame` into `next`. A reader has no such frame and passes `frame` again.
void pack_frame_changes(Packing *packing, Frame *frame, const Frame *next, const Level *level);

// Whether any of those differences is other than zero.
bool frame_has_changes(const Frame *frame, const Frame *next, const Level *level);
