// The server's tables, a page at a time. Choosing an entry watches it.
#pragma once

#include "shell/scene.h"

// For a scene to return. It opens at that table or, for NULL, at the current game's first.
Next shared_tables_open(const char *table);
