// Reading Tiled's JSON the same way whichever version, or whoever's text editor, wrote it.
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "base/problem.h"
#include "level/label.h"

// The JSON in `text`, or NULL. Release it with json_decref.
json_t *tiled_parse(const char *text, size_t length, Problem *problem);

// A string or number as text. Anything else is empty.
Label tiled_label(const json_t *value);

// What a tile or object is: its "type", which Tiled 1.9 alone calls "class".
Label tiled_class(const json_t *thing);

// The value of a custom property, or NULL.
const json_t *tiled_property(json_t *thing, const char *name);

// Reads a whole number, which may be written as a string. `what` names it in the problem.
bool tiled_whole(const json_t *value, const char *what, int32_t low, int32_t high, int32_t *whole,
                 Problem *problem);

// Reads a time, in seconds or as minutes:seconds, in steps.
bool tiled_steps(const json_t *value, const char *what, int32_t *steps, Problem *problem);

// Reads a custom property that is a yes or a no. One that is left out is no.
bool tiled_yes(const json_t *value, const char *what, bool *yes, Problem *problem);

// A yes or no, which is `usual` if it is left out.
bool tiled_flag(const json_t *thing, const char *key, bool usual);

// Reads a length or position in pixels. One that is left out is 0.
bool tiled_pixels(const json_t *thing, const char *key, double *pixels, Problem *problem);

// Reads the number of a tile, less the flags that flip and turn it.
bool tiled_gid(const json_t *value, uint32_t *gid, Problem *problem);

static inline uint32_t tiled_unflipped(uint32_t gid) {
    return gid & 0x0FFFFFFF;
}

bool tiled_is_xml(const char *text, size_t length);
