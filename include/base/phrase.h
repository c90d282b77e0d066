// Short texts by value, so that building one needs no allocation.
#pragma once

#include "base/error.h"

typedef struct Phrase {
    char text[256];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);
// Replaces the first `placeholder`. The value goes in as it is, whatever it contains.
Phrase phrase_with(const char *text, const char *placeholder, const char *value);
