// resources.pack, whose body is a name and a block for each file.
#pragma once

#include "base/bytes.h"

extern const FileFormat pack_format;

// Checks the whole pack. `files` then points into it.
bool pack_open(Reader *files, Bytes pack, Error *error);

// Its data is NULL if there is no such file.
Bytes pack_find(Reader files, const char *name);
