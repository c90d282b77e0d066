// A list of different names, in the order in which they were added. A zeroed Names is empty.
#pragma once

#include "base/hash_index.h"

#include <stdbool.h>

typedef struct Names {
    char **list;
    int count;
    HashIndex places;
} Names;

// Adds a copy, unless the name is there already.
void names_add(Names *names, const char *name);
bool names_include(const Names *names, const char *name);
void names_free(Names *names);
