// settings.json on the disk. It is only ever amended, so whatever another copy of the game, a newer
// version or its owner has put there stays.
#pragma once

#include <jansson.h>

#include "base/os.h"

enum { SETTINGS_VERSION = 1 };

Path settings_path(const char *folder);

// Never NULL: an empty object if there is no file or it cannot be read. A damaged one is renamed.
// `trouble` is left alone unless there is something to tell the player.
json_t *settings_file_read(const char *folder, Problem *trouble);

// Merges `changes` into what the file holds now, and fills its gaps from `usual`. It waits on the
// disk, and on any other copy of the game that is doing the same.
void settings_file_amend(const char *folder, json_t *changes, json_t *usual, Problem *trouble);

// Looks a key up in any letter case. NULL if it is missing or `object` is no object.
json_t *settings_member(json_t *object, const char *key);

// Copies `changes` into `object`, and the objects directly within it member by member.
void settings_merge(json_t *object, json_t *changes);
