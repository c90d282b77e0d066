// resources.pack, whose body is a name and a block for each file.
#pragma once

#include "base/bytes.h"

extern const FileFormat pack_format;

// Checks the whole pack. `files` then points into it.
bool pack_open(Reader *files, Bytes pack, Error *error);

// Takes the next file from the front of `files`. False when there are no more.
bool pack_next(Reader *files, const char **name, Bytes *contents);

// Its data is NULL if there is no such file.
Bytes pack_find(Reader files, const char *name);
