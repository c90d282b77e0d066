// The shelf of players' levels, as files in the home folder's levels/. What a file holds is for
// shell/custom/custom_level.h to say.
#pragma once

#include "engine/data/storage.h"

enum { LEVEL_FILE_MAX_BYTES = 16 * 1024 * 1024 };
#define KEPT_LEVELS "levels/"

// The files' names, which the caller frees.
Names kept_levels_list(const Storage *storage);
// The caller frees it. Its data is NULL if it cannot be read.
Blob kept_level_read(const Storage *storage, const char *name);
bool kept_level_write(Storage *storage, const char *name, Bytes file);
void kept_level_remove(const Storage *storage, const char *name);

// What to call a level that has come from elsewhere.
Phrase kept_level_name(Hash contents);
bool kept_level_is_from_elsewhere(const char *name);
// The name under which another machine's file goes on this shelf: its own, unless a different level
// has that. It is "" if the level is here already.
Phrase kept_level_place(const Storage *storage, const char *name, Bytes file);
