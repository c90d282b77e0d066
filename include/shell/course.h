// What stars are earned on.
#pragma once

#include "shell/terms.h"

enum { TOP_RATING = 3, PROGRESS_NAME_SIZE = 24 }; // Stars for a level; and bytes, with the NUL.

// A mode of a game, under one set of rules.
typedef struct Course {
    char game[PROGRESS_NAME_SIZE], mode[16], mod[MOD_ID_SIZE];
} Course;
