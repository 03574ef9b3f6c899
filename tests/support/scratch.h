// Folders and files for a test to spoil.
#pragma once

#include "base/files.h"

// A new, empty folder with an awkward name.
Path scratch_make(void);

// With all that is in it.
void scratch_remove(const Path *folder);

void scratch_write(const char *path, const char *text);
