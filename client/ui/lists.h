// Rows of things to choose from, a page at a time.
#pragma once

#include "ui/form.h"

typedef struct {
    int32_t first, end;
    bool more; // there are other pages, and the last place is left for a button that turns to them
} PageOf;

// Any page number will do: the first follows the last.
PageOf page_of(int32_t count, int32_t places, int32_t page);

// A button with a name or an address at its left and a remark at its right.
void form_row(Form *form, Area area, const char *name, const char *remark, int32_t choice);

// For a screen whose widgets come and go. Call it last: it moves the focus if its widget has gone.
void form_keep_focus(const Form *form, int32_t fallback);
