#include "level/tiled_json.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/thing.h"

enum { MAX_PIXELS = 1000000 };

json_t *tiled_parse(const char *text, size_t length, Problem *problem) {
    if (length == 0) {
        problem_set(problem, "the file is empty");
        return NULL;
    }
    json_error_t error;
    json_t *root = json_loadb(text, length, 0, &error);
    if (root == NULL) {
        const bool other_encoding = json_error_code(&error) == json_error_invalid_utf8;
        problem_set(problem, "line %d, column %d: %s: %s", error.line, error.column,
                    other_encoding ? "save the file as UTF-8" : "this is not valid JSON",
                    label_of(error.text).text);
    }
    return root;
}

Label tiled_label(const json_t *value) {
    Label label = label_of(json_is_string(value) ? json_string_value(value) : "");
    if (json_is_number(value)) {
        snprintf(label.text, sizeof label.text, "%.15g", json_number_value(value));
    }
    return label;
}

Label tiled_class(const json_t *thing) {
    const Label type = tiled_label(json_object_get(thing, "type"));
    return type.text[0] != '\0' ? type : tiled_label(json_object_get(thing, "class"));
}

const json_t *tiled_property(json_t *thing, const char *name) {
    json_t *properties = json_object_get(thing, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        const Label label = tiled_label(json_object_get(property, "name"));
        if (label_is(&label, name)) {
            return json_object_get(property, "value");
        }
    }
    // Before Tiled 1.2 the properties were one object.
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(properties, key, value) {
        const Label label = label_of(key);
        if (label_is(&label, name)) {
            return value;
        }
    }
    return NULL;
}

static bool read_number(const json_t *value, const char *what, double *number, Problem *problem) {
    *number = json_number_value(value);
    if (json_is_number(value)) {
        return true;
    }
    if (value == NULL) {
        return FAIL(problem, "\"%s\" is missing", what);
    }
    const Label label = tiled_label(value);
    char *end = NULL;
    *number = strtod(label.text, &end);
    return (end != label.text && *end == '\0' && isfinite(*number)) ||
           FAIL(problem, "\"%s\" must be a number, not \"%s\"", what, label.text);
}

static bool is_whole(double number, double low, double high) {
    return number >= low && number <= high && number == (double)(int64_t)number;
}

bool tiled_whole(const json_t *value, const char *what, int32_t low, int32_t high, int32_t *whole,
                 Problem *problem) {
    double number = 0;
    if (!read_number(value, what, &number, problem)) {
        return false;
    }
    if (!is_whole(number, low, high)) {
        return FAIL(problem, "\"%s\" must be a whole number from %d to %d, not %s", what, low, high,
                    tiled_label(value).text);
    }
    *whole = (int32_t)number;
    // Much of the world writes a thousand as 1.000.
    const Label label = tiled_label(value);
    const char *point = strchr(label.text, '.');
    return point == NULL || strcmp(point, ".000") != 0 ||
           FAIL(problem, "\"%s\" is \"%s\": write it as %d or %d000", what, label.text, *whole,
                *whole);
}

bool tiled_steps(const json_t *value, const char *what, int32_t *steps, Problem *problem) {
    const Label label = tiled_label(value);
    char *end = NULL;
    double seconds = strtod(label.text, &end);
    if (end != label.text && end[0] == ':' && isdigit((unsigned char)end[1])) {
        seconds = seconds * 60 + strtod(end + 1, &end);
    }
    if (end == label.text || *end != '\0' ||
        !(seconds >= 0 && seconds * STEPS_PER_SECOND <= LONGEST_WAIT)) {
        return FAIL(problem,
                    "\"%s\" must be a time of up to an hour, such as 90 or 1:30, not \"%s\"", what,
                    label.text);
    }
    *steps = (int32_t)lround(seconds * STEPS_PER_SECOND);
    return true;
}

static bool says(const json_t *value, bool yes) {
    const Label label = tiled_label(value);
    return json_is_boolean(value)
               ? json_is_true(value) == yes
               : label_is(&label, yes ? "true" : "false") || label_is(&label, yes ? "yes" : "no") ||
                     label_is(&label, yes ? "1" : "0");
}

bool tiled_yes(const json_t *value, const char *what, bool *yes, Problem *problem) {
    *yes = says(value, true);
    return *yes || value == NULL || says(value, false) ||
           FAIL(problem, "\"%s\" must be true or false, not \"%s\"", what, tiled_label(value).text);
}

bool tiled_flag(const json_t *thing, const char *key, bool usual) {
    return says(json_object_get(thing, key), !usual) ? !usual : usual;
}

bool tiled_pixels(const json_t *thing, const char *key, double *pixels, Problem *problem) {
    const json_t *value = json_object_get(thing, key);
    *pixels = 0;
    if (value != NULL && !read_number(value, key, pixels, problem)) {
        return false;
    }
    return fabs(*pixels) <= MAX_PIXELS ||
           FAIL(problem, "\"%s\" is %g, far off the map", key, *pixels);
}

bool tiled_gid(const json_t *value, uint32_t *gid, Problem *problem) {
    double number = 0;
    if (!read_number(value, "gid", &number, problem) || !is_whole(number, 0, UINT32_MAX)) {
        return FAIL(problem, "\"%s\" is not the number of a tile", tiled_label(value).text);
    }
    *gid = tiled_unflipped((uint32_t)number);
    return true;
}

bool tiled_is_xml(const char *text, size_t length) {
    size_t at = 0;
    while (at < length && isspace((unsigned char)text[at])) {
        at++;
    }
    return at < length && text[at] == '<';
}
