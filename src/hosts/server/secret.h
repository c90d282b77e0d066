// What lets the operator into their page. It is kept in the data folder, and made if it is missing.
#pragma once

#include "base/memory.h"

#define SECRET_FILE "operator-secret.txt"

// Only its letters and digits count, in lower case, since people type it on phones.
typedef struct Secret {
    char letters[128];
} Secret;

bool secret_open(Secret *secret, const char *folder, Error *error);
bool secret_is(const Secret *secret, const char *typed);
